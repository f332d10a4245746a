package org.limber.internal.jni;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Numbers in the form that the native methods take. Nothing here calls a method that a subclass can
 * override, so checks made with it hold for what native code reads. Use it only when native code
 * has started.
 */
public final class Words {
  /** What a native method returns if its result does not exist. */
  public static final int NO_RESULT = -1;

  private static final int[] ZERO_WORD = {0};

  private Words() {}

  /**
   * Returns the words of |x|, with no leading zero. They are the number's own: never write to them.
   */
  public static int[] words(BigInteger x) {
    int[] words = JdkInternals.magnitude(x);
    return words.length == 0 || words[0] != 0 ? words : trimmed(words);
  }

  /**
   * Returns whether x has no leading zero word. Some JDKs leave one in a number that was made from
   * bytes while another thread changed them.
   */
  public static boolean isTrimmed(BigInteger x) {
    return isTrimmed(x, orZeroWord(JdkInternals.magnitude(x)));
  }

  /** Either the top word is not zero, or the sign is. 0 takes the same path as 1. */
  private static boolean isTrimmed(BigInteger x, int[] atLeastOne) {
    return (atLeastOne[0] | (~JdkInternals.signum(x) & 1)) != 0;
  }

  /** Returns a plain BigInteger that shares the words of x. */
  public static BigInteger share(BigInteger x) {
    return JdkInternals.adopt(words(x), JdkInternals.signum(x));
  }

  public static boolean isOdd(BigInteger x) {
    int[] words = words(x);
    return words.length > 0 && (words[words.length - 1] & 1) != 0;
  }

  /** As {@link #words}, but 0 has one word, so that it takes the same path as 1. */
  public static int[] atLeastOne(BigInteger x) {
    int[] words = orZeroWord(JdkInternals.magnitude(x));
    return isTrimmed(x, words) ? words : orZeroWord(words(x));
  }

  private static int[] orZeroWord(int[] words) {
    // The JIT compiler would make a branch that it has not seen taken thousands of times slower.
    return new int[][] {ZERO_WORD, words}[-words.length >>> (Integer.SIZE - 1)];
  }

  public static int length(BigInteger x) {
    return words(x).length;
  }

  /** Returns the length in words, negated if x is negative. */
  public static int size(BigInteger x) {
    return JdkInternals.signum(x) * length(x);
  }

  /** Returns the size that goes with the words from {@link #atLeastOne}. */
  public static int sizeOf(BigInteger x, int[] atLeastOne) {
    return (JdkInternals.signum(x) | 1) * atLeastOne.length;
  }

  /** Returns the bit length of |x|. It depends on the value: not for secrets. */
  public static long bits(BigInteger x) {
    int[] words = words(x);
    return words.length == 0
        ? 0
        : (long) words.length * Integer.SIZE - Integer.numberOfLeadingZeros(words[0]);
  }

  /** Returns whether a number of this size, which is not 0, fits an unsigned long. */
  public static boolean isLimb(int size) {
    return size > 0 && size <= 2;
  }

  /** Returns the words of such a number as an unsigned long. */
  public static long limb(int[] words) {
    long low = Integer.toUnsignedLong(words[words.length - 1]);
    return words.length == 1 ? low : (long) words[0] << Integer.SIZE | low;
  }

  /** Returns the number that an unsigned long stands for. */
  public static BigInteger ofLimb(long limb) {
    return result(new int[] {(int) (limb >>> Integer.SIZE), (int) limb}, 0, 0);
  }

  /** Returns room for a result below 2^bits. */
  public static int[] forBits(long bits) {
    return new int[(int) ((Math.max(bits, 0) + Integer.SIZE - 1) / Integer.SIZE)];
  }

  /**
   * Returns result {@code index} of a native call, which takes over the array. Its time depends
   * only on the lengths in words.
   */
  public static BigInteger result(int[] words, int signs, int index) {
    return JdkInternals.adopt(trimmed(words), 1 - 2 * ((signs >> index) & 1));
  }

  private static int[] trimmed(int[] words) {
    int first = 0;
    while (first < words.length && words[first] == 0) {
      first++;
    }
    return first == 0 ? words : Arrays.copyOfRange(words, first, words.length);
  }
}
