package org.limber.internal.jni;

import org.jspecify.annotations.Nullable;

/** Whole numbers. What each operation needs is in {@code native/include/limber.h}. */
public final class IntegerNatives {
  private IntegerNatives() {}

  public static native int multiply(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int[] b, int bSize);

  public static native int square(int @Nullable [] table, int[] r, int rSize, int[] a, int aSize);

  public static native int pow(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int exponent);

  public static native int divide(
      int @Nullable [] table,
      int @Nullable [] q,
      int qSize,
      int @Nullable [] r,
      int rSize,
      int[] a,
      int aSize,
      int[] d,
      int dSize);

  public static native int divideExact(
      int @Nullable [] table, int[] q, int qSize, int[] a, int aSize, int[] d, int dSize);

  public static native int mod(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int[] m, int mSize);

  public static native int modInverse(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int[] m, int mSize);

  public static native int modPow(
      int @Nullable [] table,
      int[] r,
      int rSize,
      int[] base,
      int baseSize,
      int[] exponent,
      int exponentSize,
      int[] m,
      int mSize);

  /** Takes and returns unsigned values. Needs exponent != 0 and m != 0. */
  public static native long modPowLimb(int @Nullable [] table, long base, long exponent, long m);

  public static native int gcd(
      int @Nullable [] table, int[] g, int gSize, int[] a, int aSize, int[] b, int bSize);

  public static native int extendedGcd(
      int @Nullable [] table,
      int[] g,
      int gSize,
      int[] x,
      int xSize,
      int[] y,
      int ySize,
      int[] a,
      int aSize,
      int[] b,
      int bSize);

  /** Returns the symbol itself. */
  public static native int jacobi(int @Nullable [] table, int[] a, int aSize, int[] m, int mSize);

  public static native int sqrt(
      int @Nullable [] table,
      int[] s,
      int sSize,
      int @Nullable [] r,
      int rSize,
      int[] a,
      int aSize);

  public static native int root(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int degree);

  /** Writes the magnitude as exactly {@code digits} characters, with leading zeros. */
  public static native int format(
      int @Nullable [] table, byte[] text, int from, int digits, int[] a, int aSize, int radix);

  public static native int parse(
      int @Nullable [] table, int[] r, int rSize, byte[] text, int from, int digits, int radix);
}
