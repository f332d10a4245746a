package org.limber.internal.integer;

/** The digits of radix 2 to 64, and how many digits and bits stand for each other. */
final class Radix {
  static final int MAX = 64;

  /** The digits of a radix that the JDK does not take. */
  static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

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

  /** Returns the value of a digit, or -1 for any other character. */
  static int digit(char c, int radix) {
    if (isStandard(radix)) {
      return Character.digit(c, radix);
    }
    int digit = DIGITS.indexOf(c);
    return digit < radix ? digit : -1;
  }

  /** Returns the first index from {@code from} on that holds no digit, or else the length. */
  static int firstFault(String text, int from, int radix) {
    int i = from;
    while (i < text.length() && digit(text.charAt(i), radix) >= 0) {
      i++;
    }
    return i;
  }

  /**
   * Returns whether the JDK calls this many significant characters an overflow before it reads
   * them. It counts the bits of a digit in 1,024ths, rounded up, and refuses about 2^32 bits.
   */
  static boolean jdkRefusesLength(int characters, int radix) {
    long bits = ((characters * (long) Math.ceil(BITS_A_DIGIT[radix] * 1024 - 1e-6)) >>> 10) + 1;
    return bits + Integer.SIZE - 1 >= 1L << Integer.SIZE;
  }
}
