package org.limber.measure;

import java.math.BigInteger;
import java.util.Random;
import org.limber.Limber;

/**
 * A seeded source of operands for one size.
 *
 * @param bits the size of the row
 * @param random the source, for operands that the methods here do not cover
 */
public record Draw(int bits, Random random) {
  /** Returns a number of exactly the row's size. */
  public BigInteger number() {
    return number(bits);
  }

  /** Returns a number of exactly {@code length} bits. */
  public BigInteger number(int length) {
    return new BigInteger(length, random).setBit(length - 1);
  }

  /** Returns an odd number of exactly the row's size. */
  public BigInteger odd() {
    return number().setBit(0);
  }

  /** Returns a prime of about the row's size. */
  public BigInteger prime() {
    return Limber.nextProbablePrime(number());
  }

  /** Returns a number from 0 to {@code bound - 1}, for a bound of the row's size. */
  public BigInteger below(BigInteger bound) {
    BigInteger x = new BigInteger(bits, random);
    return x.compareTo(bound) < 0 ? x : x.subtract(bound);
  }
}
