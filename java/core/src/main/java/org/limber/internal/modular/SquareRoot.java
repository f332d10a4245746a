package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.concurrent.ThreadLocalRandom;
import org.limber.internal.integer.NumberTheory;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;

/**
 * Square roots modulo a prime p, on elements of its ring. Each method takes a number of products
 * that is linear in the length of p, however many twos divide p - 1. A root is checked, since p may
 * not be prime.
 */
public record SquareRoot(Ring ring, BigInteger p) {
  /** Half of all tries succeed under a prime, and perhaps none under a composite. */
  private static final int TRIES = 128;

  /** Returns the smaller root of a. */
  public Operand of(Operand a) {
    BigInteger value = number(a);
    if (value.bitLength() <= 1) {
      return a;
    }
    int symbol = p.testBit(0) ? NumberTheory.jacobi(value, p) : 0;
    if (symbol < 0) {
      throw new ArithmeticException("The number is not a square under this modulus");
    }
    if (symbol == 0) {
      throw notPrime();
    }
    Operand root;
    if (p.testBit(1)) {
      root = pow(a, p.shiftRight(2).add(BigInteger.ONE));
    } else {
      root = p.testBit(2) ? atkin(a) : mueller(a);
    }
    if (!number(square(root)).equals(value)) {
      throw notPrime();
    }
    return number(root).compareTo(p.shiftRight(1)) > 0
        ? ring.apply(Operation.NEGATE, root, Form.WORKING)
        : root;
  }

  /**
   * For p = 5 mod 8, where 2 is no square, so that i below is a root of -1 (Atkin, "Probabilistic
   * primality testing", 1992).
   */
  private Operand atkin(Operand a) {
    Operand twice = times(a, element(2));
    Operand v = pow(twice, p.shiftRight(3));
    Operand i = times(twice, square(v));
    return times(times(a, v), minus(i, element(1)));
  }

  /**
   * For p = 1 mod 4. If a t^2 - 4 is no square, term (p - 1) / 4 of the Lucas sequence V of a t^2 -
   * 2 is t times a root (Mueller, "On the computation of square roots in finite fields", 2004).
   */
  private Operand mueller(Operand a) {
    Operand two = element(2);
    for (int tries = 0; tries < TRIES; tries++) {
      // A prime can be made to order for any fixed list of tries.
      long bound = p.bitLength() < Long.SIZE ? p.longValue() : Long.MAX_VALUE;
      long guess = ThreadLocalRandom.current().nextLong(1, bound);
      if (NumberTheory.jacobi(BigInteger.valueOf(guess), p) == 0) {
        break;
      }
      Operand t = element(guess);
      Operand start = minus(times(a, square(t)), two);
      if (NumberTheory.jacobi(number(minus(start, two)), p) < 0) {
        return times(
            lucas(start, p.shiftRight(2), two), ring.apply(Operation.INVERT, t, Form.WORKING));
      }
    }
    throw notPrime();
  }

  /** Returns V(n), by V(2k) = V(k)^2 - 2 and V(2k + 1) = V(k) V(k + 1) - V(1). */
  private Operand lucas(Operand start, BigInteger n, Operand two) {
    Operand low = two;
    Operand high = start;
    int twos = n.getLowestSetBit();
    for (int bit = n.bitLength() - 1; bit >= twos; bit--) {
      Operand middle = minus(times(low, high), start);
      if (n.testBit(bit)) {
        low = middle;
        high = minus(square(high), two);
      } else {
        high = middle;
        low = minus(square(low), two);
      }
    }
    for (int bit = 0; bit < twos; bit++) {
      low = minus(square(low), two);
    }
    return low;
  }

  private Operand element(long value) {
    return ring.apply(Operation.REDUCE, Operand.of(BigInteger.valueOf(value)), Form.WORKING);
  }

  private BigInteger number(Operand a) {
    return ring.apply(Operation.REDUCE, a, Form.NUMBER).toBigInteger();
  }

  private Operand minus(Operand a, Operand b) {
    return ring.apply(Operation.SUBTRACT, a, b, Form.WORKING);
  }

  private Operand times(Operand a, Operand b) {
    return ring.apply(Operation.MULTIPLY, a, b, Form.WORKING);
  }

  private Operand square(Operand a) {
    return ring.apply(Operation.SQUARE, a, Form.WORKING);
  }

  private Operand pow(Operand a, BigInteger exponent) {
    return ring.apply(Operation.POW_PUBLIC, a, Operand.of(exponent), Form.WORKING);
  }

  private static ArithmeticException notPrime() {
    return new ArithmeticException(
        "A square root needs a prime modulus, and this one is not prime");
  }
}
