package org.limber.algorithm;

import static org.limber.internal.integer.NamedMath.bits;

import java.math.BigInteger;
import org.limber.internal.integer.NamedMath;

/**
 * The ways to multiply, from the plainest to the most advanced. They make no timing promise.
 *
 * <p>A factor that is too short to split goes to a plainer method. One that is much longer than the
 * other is taken in pieces.
 */
public enum Multiplication {
  /** Each 64-bit limb of one factor by all of the other, in time n^2. */
  SCHOOLBOOK,
  /** The same limb products, summed a column at a time (Comba, 1990). */
  COMBA,
  /** Three products of half the length, in time n^1.58. It splits factors of more than 64 bits. */
  KARATSUBA,
  /** Five products of a third of the length, in time n^1.46. It splits more than 256 bits. */
  TOOM3,
  /** A number-theoretic transform modulo several primes, in time near n log n. */
  NTT;

  /** Returns a b, as {@link BigInteger#multiply} does. */
  public BigInteger multiply(BigInteger a, BigInteger b) {
    long shorter = Math.min(bits(a), bits(b));
    return shorter == 0 ? BigInteger.ZERO : forced(shorter).general().multiply(a, b);
  }

  /** Returns a^2, by the method's own form for squares. */
  public BigInteger square(BigInteger a) {
    long bits = bits(a);
    return bits == 0 ? BigInteger.ZERO : forced(bits).general().square(a);
  }

  /** Returns a b mod 2^n, where the longer of |a| and |b| has n bits. It is never negative. */
  public BigInteger lowHalf(BigInteger a, BigInteger b) {
    return lowHalf(a, b, (int) Math.max(bits(a), bits(b)));
  }

  /**
   * Returns a b mod 2^bits, which is never negative. All but the transform save work on the rest.
   *
   * @throws ArithmeticException if bits is negative
   */
  public BigInteger lowHalf(BigInteger a, BigInteger b, int bits) {
    if (bits < 0) {
      throw new ArithmeticException("Negative number of bits");
    }
    long shorter = Math.min(bits, Math.min(bits(a), bits(b)));
    return shorter == 0 ? BigInteger.ZERO : forced(shorter).multiplyLow(a, b, bits);
  }

  private NamedMath forced(long shorterBits) {
    return NamedMath.forcing(NamedMath.Family.MULTIPLICATION, this, shorterBits);
  }
}
