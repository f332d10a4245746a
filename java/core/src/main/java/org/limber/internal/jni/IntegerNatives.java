package org.limber.internal.jni;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Whole numbers. What each operation needs is in {@code native/include/limber.h}. */
public final class IntegerNatives {
  static {
    Binding.bind(IntegerNatives.class);
  }

  /**
   * What {@link #run} computes from a and b into r, in the order of the C core's jobs. The array x
   * is a second result, but for {@code MOD_POW}. A result whose array is empty is not wanted.
   */
  public enum Operation {
    /** The remainder in r, and the quotient in x. */
    DIVIDE,
    MOD,
    DIVIDE_EXACT,
    MULTIPLY,
    SQUARE,
    /** The parameter is the exponent. */
    POW,
    MOD_INVERSE,
    /** x is the modulus. The base has at least one word. */
    MOD_POW,
    GCD,
    /** Returns the symbol itself. */
    JACOBI,
    /** The remainder in x. */
    SQRT,
    /** The parameter is the degree. */
    ROOT
  }

  /** For an array that an operation does not use. */
  public static final int[] UNUSED = {};

  /** The place of x among the arrays, and so of its sign in the outcome. */
  public static final int SECOND_RESULT = 3;

  private IntegerNatives() {}

  /** Runs an operation of one result and two operands. */
  public static int run(
      int @Nullable [] table, Operation operation, int[] r, BigInteger a, BigInteger b) {
    return run(
        table,
        operation,
        0,
        r,
        Words.words(a),
        Words.size(a),
        Words.words(b),
        Words.size(b),
        UNUSED);
  }

  /** Runs any operation, in a tray if the arrays fit one. */
  @SuppressWarnings("EnumOrdinal")
  public static int run(
      int @Nullable [] table,
      Operation operation,
      int parameter,
      int[] r,
      int[] a,
      int aSize,
      int[] b,
      int bSize,
      int[] x) {
    long tray = Tray.claim(r, a, b, x);
    try {
      Tray.put(tray, 1, a);
      Tray.put(tray, 2, b);
      if (operation == Operation.MOD_POW) {
        Tray.put(tray, SECOND_RESULT, x);
      }
      int outcome =
          compute(
              table,
              tray,
              operation.ordinal(),
              operation == Operation.MOD_POW ? x[x.length - 1] & 1 : parameter,
              r,
              r.length,
              a,
              aSize,
              b,
              bSize,
              x,
              x.length);
      Tray.get(tray, 0, r);
      if (operation != Operation.MOD_POW) {
        Tray.get(tray, SECOND_RESULT, x);
      }
      return outcome;
    } finally {
      Tray.release(tray);
    }
  }

  /** The parameter of {@code MOD_POW} is the parity of the modulus. */
  private static native int compute(
      int @Nullable [] table,
      long tray,
      int operation,
      int parameter,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize,
      int[] x,
      int xSize);

  /**
   * Puts the magnitude a b in r, or a^2 if b is {@link #UNUSED}, under the thresholds in force.
   * Returns false, and does nothing, if the arrays get no tray.
   */
  public static boolean multiplyShort(int[] r, int[] a, int[] b) {
    long tray = Tray.claim(r, a, b, UNUSED);
    if (tray == Tray.NONE) {
      return false;
    }
    try {
      Tray.put(tray, 1, a);
      Tray.put(tray, 2, b);
      multiplyInTray(tray, r.length, a.length, b.length);
      Tray.get(tray, 0, r);
      return true;
    } finally {
      Tray.release(tray);
    }
  }

  private static native void multiplyInTray(long tray, int rSize, int aSize, int bSize);

  /** Takes and returns unsigned values. Needs exponent != 0 and m != 0. */
  public static native long modPowLimb(int @Nullable [] table, long base, long exponent, long m);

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

  /** Writes the magnitude as exactly {@code digits} characters, with leading zeros. */
  public static native int format(
      int @Nullable [] table, byte[] text, int from, int digits, int[] a, int aSize, int radix);

  public static native int parse(
      int @Nullable [] table, int[] r, int rSize, byte[] text, int from, int digits, int radix);
}
