package org.limber.internal;

import java.math.BigInteger;
import java.util.Arrays;

/** Numbers in the form that {@link Natives} takes. Use it only when native code has started. */
final class Words {
  private static final int[] ZERO_WORD = {0};

  private Words() {}

  /** Returns the number's own words: never write to them. */
  static int[] words(BigInteger x) {
    return JdkInternals.magnitude(x);
  }

  /** As {@link #words}, but 0 has one word, so that it takes the same path as 1. */
  static int[] atLeastOne(BigInteger x) {
    int[] words = words(x);
    // The JIT compiler would make a branch that it has not seen taken thousands of times slower.
    return new int[][] {ZERO_WORD, words}[-words.length >>> (Integer.SIZE - 1)];
  }

  static int length(BigInteger x) {
    return words(x).length;
  }

  /** Returns the length in words, negated if x is negative. */
  static int size(BigInteger x) {
    return JdkInternals.signum(x) * length(x);
  }

  /** Returns the size that goes with {@link #atLeastOne}. */
  static int sizeAtLeastOne(BigInteger x) {
    return (JdkInternals.signum(x) | 1) * atLeastOne(x).length;
  }

  /** Returns the bit length of |x|. It depends on the value: not for secrets. */
  static long bits(BigInteger x) {
    int[] words = words(x);
    return words.length == 0
        ? 0
        : (long) words.length * Integer.SIZE - Integer.numberOfLeadingZeros(words[0]);
  }

  /** Returns whether x is from 0 to 2^64 - 1. */
  static boolean isLimb(BigInteger x) {
    return size(x) >= 0 && size(x) <= 2;
  }

  /** Returns such a number as an unsigned long. */
  static long limb(BigInteger x) {
    int[] words = atLeastOne(x);
    long low = Integer.toUnsignedLong(words[words.length - 1]);
    return words.length == 1 ? low : (long) words[0] << Integer.SIZE | low;
  }

  /** Returns the number that an unsigned long stands for. */
  static BigInteger ofLimb(long limb) {
    return result(new int[] {(int) (limb >>> Integer.SIZE), (int) limb}, 0, 0);
  }

  /** Returns room for a result below 2^bits. */
  static int[] forBits(long bits) {
    return new int[(int) ((Math.max(bits, 0) + Integer.SIZE - 1) / Integer.SIZE)];
  }

  /**
   * Returns result {@code index} of a native call, which takes over the array. Its time depends
   * only on the lengths in words.
   */
  static BigInteger result(int[] words, int signs, int index) {
    int first = 0;
    while (first < words.length && words[first] == 0) {
      first++;
    }
    int[] magnitude = words;
    if (first > 0) {
      magnitude = Arrays.copyOfRange(words, first, words.length);
    }
    return JdkInternals.adopt(magnitude, 1 - 2 * ((signs >> index) & 1));
  }
}
