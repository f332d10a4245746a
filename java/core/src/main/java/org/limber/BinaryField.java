package org.limber;

import java.math.BigInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Plain;
import org.limber.internal.modular.BinaryMath;
import org.limber.internal.modular.BinaryMath.Operation;
import org.limber.internal.modular.Operand;

/**
 * The field GF(2^m): polynomials over GF(2), modulo an irreducible one of degree m.
 *
 * <p>A polynomial is a {@code BigInteger} whose bit i is the coefficient of x^i, so the elements
 * are the numbers from 0 to 2^m - 1. Every operation throws {@link IllegalArgumentException} for an
 * operand that is not an element, and {@link IllegalStateException} if native code is not in use.
 *
 * <p>No branch or address depends on an element or an exponent. The field's polynomial is public,
 * and so are signs and lengths in 32-bit words, that of the result included. A field is immutable
 * and thread-safe.
 */
public final class BinaryField {
  /** The highest degree of a field's polynomial. */
  public static final int MAX_DEGREE = 1 << 16;

  /** The field of AES, modulo x^8 + x^4 + x^3 + x + 1. */
  public static final BinaryField AES = new BinaryField(sumOfPowers(8, 4, 3, 1, 0));

  /**
   * The field of GCM, modulo x^128 + x^7 + x^2 + x + 1. GCM writes the coefficient of x^0 first, so
   * reverse a block's 128 bits to get its element.
   */
  public static final BinaryField GCM = new BinaryField(sumOfPowers(128, 7, 2, 1, 0));

  /** The field of the curves B-163 and K-163, modulo x^163 + x^7 + x^6 + x^3 + 1. */
  public static final BinaryField NIST_163 = new BinaryField(sumOfPowers(163, 7, 6, 3, 0));

  /** The field of the curves B-233 and K-233, modulo x^233 + x^74 + 1. */
  public static final BinaryField NIST_233 = new BinaryField(sumOfPowers(233, 74, 0));

  /** The field of the curves B-283 and K-283, modulo x^283 + x^12 + x^7 + x^5 + 1. */
  public static final BinaryField NIST_283 = new BinaryField(sumOfPowers(283, 12, 7, 5, 0));

  /** The field of the curves B-409 and K-409, modulo x^409 + x^87 + 1. */
  public static final BinaryField NIST_409 = new BinaryField(sumOfPowers(409, 87, 0));

  /** The field of the curves B-571 and K-571, modulo x^571 + x^10 + x^5 + x^2 + 1. */
  public static final BinaryField NIST_571 = new BinaryField(sumOfPowers(571, 10, 5, 2, 0));

  private static final int SHOWN_TERMS = 12;

  private final BigInteger polynomial;

  /**
   * The ready-made fields fill this on first use. The value is immutable, so a race is harmless.
   */
  private @Nullable BinaryMath math;

  private BinaryField(BigInteger polynomial) {
    this.polynomial = polynomial;
  }

  /**
   * Returns the field modulo a polynomial. This tests it with m squarings, so keep the result.
   *
   * @throws IllegalArgumentException if the polynomial is negative or reducible, or if its degree
   *     is not from 1 to {@link #MAX_DEGREE}
   * @throws IllegalStateException if native code is not in use
   */
  public static BinaryField of(BigInteger polynomial) {
    BinaryField field = new BinaryField(checkPolynomial(polynomial));
    BinaryMath unused = field.math();
    return field;
  }

  /**
   * Returns the field modulo the sum of these powers of x, such as 8, 4, 3, 1 and 0 for that of
   * AES.
   *
   * @throws IllegalArgumentException if an exponent is negative or repeated, or as {@link #of} does
   * @throws IllegalStateException if native code is not in use
   */
  public static BinaryField ofExponents(int... exponents) {
    return of(sumOfPowers(exponents));
  }

  /**
   * Returns whether a polynomial is irreducible over GF(2).
   *
   * @throws IllegalArgumentException if it is negative, or its degree is not from 1 to {@link
   *     #MAX_DEGREE}
   * @throws IllegalStateException if native code is not in use
   */
  public static boolean isIrreducible(BigInteger polynomial) {
    return BinaryMath.of(checkPolynomial(polynomial)) != null;
  }

  /** Returns the irreducible polynomial. */
  public BigInteger polynomial() {
    return polynomial;
  }

  /** Returns m. */
  public int degree() {
    return polynomial.bitLength() - 1;
  }

  /** Returns a + b, which is also a - b. */
  public BigInteger add(BigInteger a, BigInteger b) {
    return math().add(element(a), element(b));
  }

  /** Returns a b. */
  public BigInteger multiply(BigInteger a, BigInteger b) {
    return math().apply(Operation.MULTIPLY, element(a), element(b));
  }

  /** Returns a^2. */
  public BigInteger square(BigInteger a) {
    return math().apply(Operation.SQUARE, element(a));
  }

  /** Returns the square root of a. Every element has exactly one. */
  public BigInteger sqrt(BigInteger a) {
    return math().apply(Operation.SQRT, element(a));
  }

  /**
   * Returns 1 / a.
   *
   * @throws ArithmeticException if a is zero
   */
  public BigInteger inverse(BigInteger a) {
    Operand x = element(a);
    if (x.isZero()) {
      throw new ArithmeticException("Zero has no inverse");
    }
    return math().apply(Operation.INVERSE, x);
  }

  /**
   * Returns a^exponent, where 0^0 is 1.
   *
   * @throws ArithmeticException if a is zero and the exponent is negative
   */
  public BigInteger pow(BigInteger a, BigInteger exponent) {
    Operand power = Operand.of(exponent);
    return math().apply(Operation.POW, element(power.isNegative() ? inverse(a) : a), power);
  }

  /** Returns a + a^2 + a^4 + ... + a^(2^(m - 1)), which is 0 or 1. */
  public int trace(BigInteger a) {
    return math().trace(element(a));
  }

  @Override
  @SuppressWarnings("exports") // Callers need not have JSpecify.
  public boolean equals(@Nullable Object other) {
    return other instanceof BinaryField field && polynomial.equals(field.polynomial);
  }

  @Override
  public int hashCode() {
    return polynomial.hashCode();
  }

  /** Returns a description such as "GF(2^8) modulo x^8 + x^4 + x^3 + x + 1". */
  @Override
  public String toString() {
    return "GF(2^" + degree() + ") modulo " + terms();
  }

  private BinaryMath math() {
    BinaryMath prepared = math;
    if (prepared == null) {
      prepared = BinaryMath.of(polynomial);
      if (prepared == null) {
        throw new IllegalArgumentException(terms() + " is reducible, so it makes no field");
      }
      math = prepared;
    }
    return prepared;
  }

  /** The message leaves out the value, which may be a secret. */
  private Operand element(BigInteger a) {
    BinaryMath field = math();
    Operand x = Operand.of(a);
    if (!field.isElement(x)) {
      BigInteger plain = Plain.of(a);
      throw new IllegalArgumentException(
          "An element of GF(2^"
              + degree()
              + ") is from 0 to 2^"
              + degree()
              + " - 1, but this one "
              + (plain.signum() < 0 ? "is negative" : "has " + plain.bitLength() + " bits"));
    }
    return x;
  }

  private String terms() {
    return IntStream.iterate(degree(), i -> i >= 0, i -> i - 1)
        .filter(polynomial::testBit)
        .limit(SHOWN_TERMS)
        .mapToObj(i -> i == 0 ? "1" : i == 1 ? "x" : "x^" + i)
        .collect(
            Collectors.joining(" + ", "", polynomial.bitCount() > SHOWN_TERMS ? " + ..." : ""));
  }

  private static BigInteger checkPolynomial(BigInteger number) {
    BigInteger polynomial = Plain.of(number);
    if (polynomial.signum() < 0) {
      throw new IllegalArgumentException("A polynomial cannot be negative");
    }
    if (polynomial.bitLength() < 2 || polynomial.bitLength() > MAX_DEGREE + 1) {
      throw new IllegalArgumentException("The polynomial's degree must be from 1 to " + MAX_DEGREE);
    }
    return polynomial;
  }

  private static BigInteger sumOfPowers(int... exponents) {
    BigInteger sum = BigInteger.ZERO;
    for (int exponent : exponents) {
      if (exponent < 0 || exponent > MAX_DEGREE) {
        throw new IllegalArgumentException(
            "The exponent " + exponent + " is not from 0 to " + MAX_DEGREE);
      }
      if (sum.testBit(exponent)) {
        throw new IllegalArgumentException("The exponent " + exponent + " is repeated");
      }
      sum = sum.setBit(exponent);
    }
    return sum;
  }
}
