package org.limber.internal.integer;

/** How many digits and bits stand for each other, in radix 2 to 64. */
final class Radix {
  static final int MAX = 64;

  /** More than the rounding error of any count below 2^40 times a logarithm. */
  private static final double MARGIN = 0.01;

  private static final double[] BITS_A_DIGIT = new double[MAX + 1];

  static {
    for (int radix = Character.MIN_RADIX; radix <= MAX; radix++) {
      BITS_A_DIGIT[radix] = Math.log(radix) / Math.log(2);
    }
  }

  private Radix() {}

  /** Returns whether the JDK's methods take this radix. */
  static boolean isStandard(int radix) {
    return radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
  }

  /** Returns enough digits for any number of this many bits. */
  static long digitsFor(long bits, int radix) {
    return (long) (bits / BITS_A_DIGIT[radix] + MARGIN) + 1;
  }

  /** Returns enough bits for any number of this many digits. */
  static long bitsFor(long digits, int radix) {
    return (long) (digits * BITS_A_DIGIT[radix] + MARGIN) + 1;
  }

  /** Returns no more bits than any number of this many significant digits has. */
  static long leastBitsFor(long digits, int radix) {
    return (long) ((digits - 1) * BITS_A_DIGIT[radix] - MARGIN) + 1;
  }
}
