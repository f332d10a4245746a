package org.limber;

import java.math.BigInteger;
import org.limber.internal.integer.Bytes;
import org.limber.internal.integer.Integers;
import org.limber.internal.integer.NumberTheory;
import org.limber.internal.integer.Plain;
import org.limber.internal.integer.Text;
import org.limber.internal.load.Startup;
import org.limber.internal.prime.PrimeArithmetic;

/**
 * Fast arithmetic on plain {@link BigInteger}s.
 *
 * <p>A function named after a method of {@code BigInteger} gives that method's value, or throws its
 * exception with its message. Operands too small to repay a native call stay in the JDK's code.
 * Only {@link #modPow} and {@link #isProbablePrime} have timing promises. Every function is
 * thread-safe, and a subclass of {@code BigInteger} may call it from the method that it overrides.
 *
 * <p>The functions throw {@link IllegalStateException} if a {@code limber.*} system property is
 * bad, or if {@code limber.native=require} and native code did not start.
 */
public final class Limber {
  private Limber() {}

  /** Starts native code if that has not been tried yet, and returns what does the arithmetic. */
  public static Status status() {
    return Startup.status();
  }

  /**
   * Returns {@code base^exponent mod modulus}, as {@link BigInteger#modPow} does.
   *
   * <p>With native code in use, an odd modulus of up to 16,384 bits and a positive exponent, no
   * branch or address depends on the base, on the modulus, or on an exponent of more than 64 bits.
   * Only signs and lengths in 32-bit words are public, that of the result included, and whether the
   * modulus is a perfect square.
   *
   * @throws ArithmeticException if the modulus is not positive, or if the exponent is negative and
   *     the base has no inverse
   */
  public static BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    return Integers.modPow(base, exponent, modulus);
  }

  /**
   * Returns {@code a * b}, as {@link BigInteger#multiply} does.
   *
   * @throws ArithmeticException if the result has 2^31 bits or more
   */
  public static BigInteger multiply(BigInteger a, BigInteger b) {
    return Integers.multiply(a, b);
  }

  /**
   * Returns {@code base^exponent}, as {@link BigInteger#pow} does.
   *
   * @throws ArithmeticException if the exponent is negative, or the result has 2^31 bits or more
   */
  public static BigInteger pow(BigInteger base, int exponent) {
    return Integers.pow(base, exponent);
  }

  /**
   * Returns the quotient rounded towards zero, as {@link BigInteger#divide} does.
   *
   * @throws ArithmeticException if the divisor is zero
   */
  public static BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return Integers.divide(dividend, divisor);
  }

  /**
   * Returns the remainder with the sign of the dividend, as {@link BigInteger#remainder} does.
   *
   * @throws ArithmeticException if the divisor is zero
   */
  public static BigInteger remainder(BigInteger dividend, BigInteger divisor) {
    return Integers.remainder(dividend, divisor);
  }

  /**
   * Returns the quotient and then the remainder, as {@link BigInteger#divideAndRemainder} does.
   *
   * @throws ArithmeticException if the divisor is zero
   */
  public static BigInteger[] divideAndRemainder(BigInteger dividend, BigInteger divisor) {
    return Integers.divideAndRemainder(dividend, divisor);
  }

  /**
   * Returns the residue from 0 to {@code modulus - 1}, as {@link BigInteger#mod} does.
   *
   * @throws ArithmeticException if the modulus is not positive
   */
  public static BigInteger mod(BigInteger a, BigInteger modulus) {
    return Integers.mod(a, modulus);
  }

  /**
   * Returns {@code 1 / a mod modulus}, as {@link BigInteger#modInverse} does.
   *
   * @throws ArithmeticException if the modulus is not positive, or there is no inverse
   */
  public static BigInteger modInverse(BigInteger a, BigInteger modulus) {
    return Integers.modInverse(a, modulus);
  }

  /** Returns the greatest common divisor, as {@link BigInteger#gcd} does. */
  public static BigInteger gcd(BigInteger a, BigInteger b) {
    return Integers.gcd(a, b);
  }

  /**
   * Returns the square root rounded down, as {@link BigInteger#sqrt} does.
   *
   * @throws ArithmeticException if a is negative
   */
  public static BigInteger sqrt(BigInteger a) {
    return Integers.sqrt(a);
  }

  /**
   * Returns the square root and then what its square leaves, as {@link BigInteger#sqrtAndRemainder}
   * does.
   *
   * @throws ArithmeticException if a is negative
   */
  public static BigInteger[] sqrtAndRemainder(BigInteger a) {
    return Integers.sqrtAndRemainder(a);
  }

  /**
   * Tests |a|, passing a composite with a chance of at most {@code 2^-certainty}, as {@link
   * BigInteger#isProbablePrime} does. With native code in use, it has the timing promise of {@link
   * Primes#isProbablePrime}.
   */
  public static boolean isProbablePrime(BigInteger a, int certainty) {
    Boolean result = PrimeArithmetic.isProbablePrime(a, certainty);
    return result != null ? result : Plain.of(a).isProbablePrime(certainty);
  }

  /**
   * Returns the first probable prime above a, as {@link BigInteger#nextProbablePrime} does.
   *
   * @throws ArithmeticException if a is negative
   */
  public static BigInteger nextProbablePrime(BigInteger a) {
    BigInteger result = PrimeArithmetic.nextProbablePrime(a);
    return result != null ? result : Plain.of(a).nextProbablePrime();
  }

  /**
   * Writes a in a radix from 2 to 36, or else in radix 10, as {@link BigInteger#toString(int)}
   * does.
   */
  public static String toString(BigInteger a, int radix) {
    return Integers.toString(a, radix);
  }

  /** Writes a in radix 10. */
  public static String toString(BigInteger a) {
    return toString(a, 10);
  }

  /**
   * Reads a number as {@link BigInteger#BigInteger(String, int)} does.
   *
   * @throws NumberFormatException if the text is no number in this radix, or the radix is not from
   *     2 to 36
   */
  public static BigInteger parse(String text, int radix) {
    return Text.parse(text, radix);
  }

  /**
   * Reads a number in radix 10.
   *
   * @throws NumberFormatException if the text is no number
   */
  public static BigInteger parse(String text) {
    return parse(text, 10);
  }

  /**
   * Returns the least common multiple, which is never negative, and is zero if a or b is.
   *
   * @throws ArithmeticException if the result has 2^31 bits or more
   */
  public static BigInteger lcm(BigInteger a, BigInteger b) {
    return NumberTheory.lcm(Plain.of(a), Plain.of(b));
  }

  /**
   * Returns the greatest common divisor, with the smallest x and y that make it {@code a x + b y}.
   */
  public static ExtendedGcd extendedGcd(BigInteger a, BigInteger b) {
    return NumberTheory.extendedGcd(Plain.of(a), Plain.of(b));
  }

  /**
   * Returns the root of this degree, rounded towards zero.
   *
   * @throws ArithmeticException if the degree is not positive, or is even when a is negative
   */
  public static BigInteger root(BigInteger a, int degree) {
    return NumberTheory.root(Plain.of(a), degree);
  }

  /**
   * Returns the Jacobi symbol (a / n): 1, -1, or 0 if a and n have a common factor.
   *
   * @throws ArithmeticException if n is even or not positive
   */
  public static int jacobi(BigInteger a, BigInteger n) {
    return NumberTheory.jacobi(Plain.of(a), Plain.of(n));
  }

  /**
   * Returns the quotient of a division that leaves no remainder.
   *
   * @throws ArithmeticException if the divisor is zero, or does not divide the dividend
   */
  public static BigInteger divideExact(BigInteger dividend, BigInteger divisor) {
    return NumberTheory.divideExact(Plain.of(dividend), Plain.of(divisor));
  }

  /**
   * Writes a in a radix from 2 to 64. Up to radix 36 this is {@link #toString(BigInteger, int)}.
   * Above that the digits are {@code 0-9 A-Z a-z + /}, in this order.
   *
   * @throws NumberFormatException if the radix is not from 2 to 64
   */
  public static String toText(BigInteger a, int radix) {
    return Text.format(Plain.of(a), radix);
  }

  /**
   * Reads what {@link #toText} writes. Up to radix 36 this is {@link #parse(String, int)}. Above
   * that, case matters. A leading {@code +} is a sign up to radix 62, and a digit in radix 63 and
   * 64.
   *
   * @throws NumberFormatException if the text is no number in this radix, or the radix is not from
   *     2 to 64
   */
  public static BigInteger fromText(String text, int radix) {
    return Text.parseAnyRadix(text, radix);
  }

  /**
   * Returns a as big-endian bytes with no sign bit and no leading zero. Zero has no bytes.
   *
   * @throws ArithmeticException if a is negative
   */
  public static byte[] toUnsignedBytes(BigInteger a) {
    return Bytes.unsigned(Plain.of(a));
  }

  /**
   * Returns a as exactly {@code length} big-endian bytes, padded with leading zeros.
   *
   * @throws ArithmeticException if a is negative, or does not fit
   * @throws IllegalArgumentException if the length is negative
   */
  public static byte[] toUnsignedBytes(BigInteger a, int length) {
    return Bytes.unsigned(Plain.of(a), length);
  }

  /** Reads big-endian bytes with no sign bit. No bytes are zero. */
  public static BigInteger fromUnsignedBytes(byte[] bytes) {
    return new BigInteger(1, bytes);
  }
}
