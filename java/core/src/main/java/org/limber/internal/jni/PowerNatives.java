package org.limber.internal.jni;

import org.jspecify.annotations.Nullable;

/**
 * Many powers, fixed bases and factored moduli, with arguments as in {@link RingNatives}. A list
 * comes from {@code NumberList}.
 */
public final class PowerNatives {
  private PowerNatives() {}

  /** Each job in the list is a base and an exponent, and then a modulus if the ring is null. */
  public static native int powAll(
      int @Nullable [] ring,
      long ringCopy,
      int count,
      int[] r,
      int rSize,
      int[] jobs,
      int jobsSize);

  /** Each power in the list is a base and an exponent. */
  public static native int productOfPowers(
      int[] ring,
      long ringCopy,
      boolean secret,
      int count,
      int[] r,
      int rSize,
      int[] powers,
      int powersSize);

  public static native int prepareFixedBase(
      int[] ring, long ringCopy, int[] table, int exponentBits, int[] base, int baseSize);

  public static native int fixedBasePow(
      int[] ring,
      long ringCopy,
      int[] table,
      long tableCopy,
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
