package org.limber;

import java.math.BigInteger;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Square roots modulo a prime p. Each method takes a number of products that is linear in the
 * length of p, however many twos divide p - 1. A root is checked, since p may not be prime.
 */
final class SquareRoot {
  /** Half of all tries succeed under a prime, and perhaps none under a composite. */
  private static final int TRIES = 128;

  private SquareRoot() {}

  static Residue of(Residue a) {
    BigInteger p = a.modulus().value();
    BigInteger value = a.toBigInteger();
    if (value.bitLength() <= 1) {
      return a;
    }
    int symbol = p.testBit(0) ? Limber.jacobi(value, p) : 0;
    if (symbol < 0) {
      throw new ArithmeticException("The number is not a square under this modulus");
    }
    if (symbol == 0) {
      throw notPrime();
    }
    Residue root;
    if (p.testBit(1)) {
      root = a.powPublic(p.shiftRight(2).add(BigInteger.ONE));
    } else {
      root = p.testBit(2) ? atkin(a, p) : mueller(a, p);
    }
    if (!root.square().equals(a)) {
      throw notPrime();
    }
    return root.toBigInteger().compareTo(p.shiftRight(1)) > 0 ? root.negate() : root;
  }

  /**
   * For p = 5 mod 8, where 2 is no square, so that i below is a root of -1 (Atkin, "Probabilistic
   * primality testing", 1992).
   */
  private static Residue atkin(Residue a, BigInteger p) {
    Residue twice = a.add(a);
    Residue v = twice.powPublic(p.shiftRight(3));
    Residue i = twice.multiply(v.square());
    return a.multiply(v).multiply(i.subtract(a.modulus().one()));
  }

  /**
   * For p = 1 mod 4. If a t^2 - 4 is no square, term (p - 1) / 4 of the Lucas sequence V of a t^2 -
   * 2 is t times a root (Mueller, "On the computation of square roots in finite fields", 2004).
   */
  private static Residue mueller(Residue a, BigInteger p) {
    Modulus modulus = a.modulus();
    Residue two = modulus.residue(BigInteger.TWO);
    for (int tries = 0; tries < TRIES; tries++) {
      // A prime can be made to order for any fixed list of tries.
      long bound = p.bitLength() < Long.SIZE ? p.longValue() : Long.MAX_VALUE;
      BigInteger guess = BigInteger.valueOf(ThreadLocalRandom.current().nextLong(1, bound));
      if (Limber.jacobi(guess, p) == 0) {
        break;
      }
      Residue t = modulus.residue(guess);
      Residue start = a.multiply(t.square()).subtract(two);
      if (Limber.jacobi(start.subtract(two).toBigInteger(), p) < 0) {
        return lucas(start, p.shiftRight(2), two).multiply(t.inverse());
      }
    }
    throw notPrime();
  }

  /** Returns V(n), by V(2k) = V(k)^2 - 2 and V(2k + 1) = V(k) V(k + 1) - V(1). */
  private static Residue lucas(Residue start, BigInteger n, Residue two) {
    Residue low = two;
    Residue high = start;
    int twos = n.getLowestSetBit();
    for (int bit = n.bitLength() - 1; bit >= twos; bit--) {
      Residue middle = low.multiply(high).subtract(start);
      if (n.testBit(bit)) {
        low = middle;
        high = high.square().subtract(two);
      } else {
        high = middle;
        low = low.square().subtract(two);
      }
    }
    for (int bit = 0; bit < twos; bit++) {
      low = low.square().subtract(two);
    }
    return low;
  }

  private static ArithmeticException notPrime() {
    return new ArithmeticException(
        "A square root needs a prime modulus, and this one is not prime");
  }
}
