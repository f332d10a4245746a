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

  /** A shorter shift adds so little to its operand that the JDK may find the overflow itself. */
  private static final int LONG_SHIFT = 1 << 16;

  private static final double LOG_2 = Math.log(2);

  /** More than the rounding error of a logarithm near the limit. */
  private static final double LOG_ERROR = 1e-5;

  private Limits() {}

  /** Checks x shifted left by this distance. */
  public static void checkShift(BigInteger x, long distance) {
    if (distance >= LONG_SHIFT && x.signum() != 0) {
      checkBits(magnitudeBits(x) + distance);
    }
  }

  /**
   * Checks a change of one bit, which overflows if that is the last one and it leaves the sign's.
   */
  public static void checkBitChange(int bit, boolean leavesSign) {
    if (leavesSign) {
      checkBits(bit + 1L);
    }
  }

  /** Checks x^exponent. One that is very near the limit passes, and fails when it is made. */
  static void checkPower(BigInteger x, int exponent) {
    long bits = magnitudeBits(x);
    if (bits * exponent > MAX_BITS) {
      checkBits(Math.max(leastBits(log2(x) * exponent), (bits - 1) * exponent + 1));
    }
  }

  /** The same for a product whose factors have this many bits together. */
  static void checkProduct(BigInteger a, BigInteger b, long bits) {
    if (bits > MAX_BITS) {
      checkBits(Math.max(leastBits(log2(a) + log2(b)), bits - 1));
    }
  }

  private static double log2(BigInteger x) {
    int dropped = (int) Math.max(magnitudeBits(x) - Long.SIZE, 0);
    return dropped + Math.log(Plain.of(x).abs().shiftRight(dropped).doubleValue()) / LOG_2;
  }

  private static long leastBits(double log2) {
    return (long) (log2 - LOG_ERROR) + 1;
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
