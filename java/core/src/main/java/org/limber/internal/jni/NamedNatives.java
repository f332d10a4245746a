package org.limber.internal.jni;

/** The named algorithms. An algorithm is an ordinal of the C core's enum. */
public final class NamedNatives {
  static {
    Binding.bind(NamedNatives.class);
  }

  private NamedNatives() {}

  /** Changes the table so that it runs one algorithm on a shorter operand of this many limbs. */
  public static native void force(int[] table, int family, int algorithm, int limbs);

  public static native int multiplyLow(
      int[] table, int[] r, int rSize, int[] a, int aSize, int[] b, int bSize, int bits);

  public static native int modPowBy(
      int[] table,
      int method,
      int reduction,
      int[] r,
      int rSize,
      int[] base,
      int baseSize,
      int[] exponent,
      int exponentSize,
      int[] m,
      int mSize);

  public static native int prepareReducer(
      int[] table, int reduction, int[] constants, int constantsSize, int[] m, int mSize);

  /** Reduces |a|. The constants keep their leading zeros. */
  public static native int reduceBy(
      int[] table,
      int reduction,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] constants,
      int constantsSize,
      int[] m,
      int mSize);
}
