package org.limber.internal.jni;

import org.jspecify.annotations.Nullable;

/**
 * Many powers, fixed bases and factored moduli, with arguments as in {@link RingNatives}. A list
 * comes from {@code NumberList}.
 */
public final class PowerNatives {
  static {
    Binding.bind(PowerNatives.class);
  }

  private PowerNatives() {}

  /** Each job in the list is a base, an exponent and a modulus. */
  public static native int powAll(int count, int[] r, int rSize, int[] jobs, int jobsSize);

  /** Runs the jobs of a {@code ListCall}. There is no result if an inverse is missing. */
  public static native int runList(
      int[] ring,
      long ringCopy,
      int @Nullable [] table,
      long tableCopy,
      int kind,
      int count,
      int[] r,
      int rSize,
      int[] jobs,
      int jobsSize);

  /** See lm_fixed_base_limbs. */
  public static native int fixedBaseLimbs(
      int[] ring, long ringCopy, int exponentBits, boolean secret, boolean lanes);

  public static native int prepareFixedBase(
      int[] ring,
      long ringCopy,
      int[] table,
      int exponentBits,
      boolean secret,
      boolean lanes,
      int[] base,
      int baseSize);

  /** Needs a table that is not for lanes. */
  public static native int fixedBasePow(
      int[] ring,
      long ringCopy,
      int[] table,
      long tableCopy,
      boolean secret,
      int[] r,
      int rSize,
      int[] exponent,
      int exponentSize);

  /** Sets n = p q. There is no result unless p and q are coprime. */
  public static native int prepareFactors(
      int[] factors, int[] n, int nSize, int[] p, int pSize, int[] q, int qSize);

  public static native int factoredPow(
      int[] ring,
      long ringCopy,
      int[] factors,
      long factorsCopy,
      int[] r,
      int rSize,
      int[] base,
      int baseSize,
      int[] exponentP,
      int exponentPSize,
      int[] exponentQ,
      int exponentQSize);
}
