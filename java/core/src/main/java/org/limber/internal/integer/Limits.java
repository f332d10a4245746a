package org.limber.internal.integer;

import java.math.BigInteger;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;

/**
 * The longest numbers. A result that no BigInteger can hold is refused before room is made for it.
 */
public final class Limits {
  /** The longest modulus with a timing promise. */
  public static final int SECRET_MODULUS_BITS = 16_384;

  public static final int SECRET_MODULUS_WORDS = SECRET_MODULUS_BITS / Integer.SIZE;

  /** The longest magnitude. */
  static final long MAX_BITS = Integer.MAX_VALUE;

  /** A shorter shift wastes little memory if it overflows, so that is left for the JDK to find. */
  private static final int LONG_SHIFT = 1 << 16;

  /** The first JDK that makes every power that fits. */
  private static final int EXACT_POWERS_JDK = 25;

  private Limits() {}

  /** Checks x shifted left by this distance. */
  public static void checkShift(BigInteger x, long distance) {
    if (distance >= LONG_SHIFT && x.signum() != 0) {
      checkBits(magnitudeBits(x) + distance);
    }
  }

  /**
   * Checks a change of one bit. It can lengthen the number only if the bit comes to differ from the
   * sign bit.
   */
  public static void checkBitChange(int bit, boolean differsFromSign) {
    if (differsFromSign) {
      checkBits(bit + 1L);
    }
  }

  /** Checks x^exponent. */
  static void checkPower(BigInteger x, int exponent) {
    long bits = magnitudeBits(x);
    if (bits > 1 && bits * exponent > MAX_BITS) {
      checkBits((bits - 1) * exponent + 1);
      checkBits(LeastLength.ofPower(Plain.of(x).abs(), exponent));
    }
  }

  /**
   * Returns whether this JDK refuses x^exponent at once, though it may fit. Older ones count the
   * whole bit length of x for each factor, and allow 2^26 words.
   */
  static boolean jdkRefusesPower(BigInteger x, int exponent) {
    return magnitudeBits(x) * exponent / Integer.SIZE > (MAX_BITS + 1) / Integer.SIZE
        && Runtime.version().feature() < EXACT_POWERS_JDK;
  }

  /** Checks a product whose factors have this many bits together. */
  static void checkProduct(BigInteger a, BigInteger b, long bits) {
    if (bits > MAX_BITS) {
      checkBits(bits - 1);
      checkBits(LeastLength.ofProduct(Plain.of(a).abs(), Plain.of(b).abs()));
    }
  }

  /** Returns whether every number of this many digits is within the limit. */
  static boolean surelyFits(int digits, int radix) {
    return Radix.bitsFor(digits, radix) <= MAX_BITS;
  }

  /** Checks the number whose ASCII digits, the first of them not zero, start at this index. */
  static void checkDigits(byte[] text, int from, int radix) {
    if (!surelyFits(text.length - from, radix)) {
      checkBits(LeastLength.ofDigits(text, from, radix));
    }
  }

  /** Checks a result whose magnitude has at least this many bits. */
  static void checkBits(long bits) {
    if (bits > MAX_BITS) {
      throw new ArithmeticException("BigInteger would overflow supported range");
    }
  }

  /** Returns the bit length of |x|, which for -2^k is one more than that of x. */
  static long magnitudeBits(BigInteger x) {
    if (Startup.STARTED) {
      return Words.bits(x);
    }
    int bits = x.bitLength();
    return x.signum() < 0 && x.getLowestSetBit() == bits ? bits + 1L : bits;
  }
}
