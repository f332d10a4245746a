package org.limber;

import java.math.BigInteger;
import org.limber.internal.Arithmetic;
import org.limber.internal.Bytes;
import org.limber.internal.Extras;
import org.limber.internal.Plain;
import org.limber.internal.Startup;
import org.limber.internal.Text;

/**
 * Fast arithmetic on plain {@link BigInteger}s.
 *
 * <p>A function named after a method of {@code BigInteger} gives that method's value, or throws its
 * exception with its message. Operands too small to repay a native call stay in the JDK's code.
 * Only {@link #modPow} has a timing promise. Every function is thread-safe, and a subclass of
 * {@code BigInteger} may call it from the method that it overrides.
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
   * Only signs and lengths in 32-bit words are public, that of the result included.
   *
   * @throws ArithmeticException if the modulus is not positive, or if the exponent is negative and
   *     the base has no inverse
   */
  public static BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    BigInteger result = Arithmetic.modPow(base, exponent, modulus);
    return result != null ? result : Plain.of(base).modPow(exponent, modulus);
  }

  /**
   * Returns {@code a * b}, as {@link BigInteger#multiply} does.
   *
   * @throws ArithmeticException if the result has 2^31 bits or more
   */
  public static BigInteger multiply(BigInteger a, BigInteger b) {
    BigInteger result = Arithmetic.multiply(a, b);
    if (result != null) {
      return result;
    }
    BigInteger plain = Plain.of(a);
    return plain.multiply(Arithmetic.isSame(a, b) ? plain : b);
  }

  /**
   * Returns {@code base^exponent}, as {@link BigInteger#pow} does.
   *
   * @throws ArithmeticException if the exponent is negative, or the result has 2^31 bits or more
   */
  public static BigInteger pow(BigInteger base, int exponent) {
    BigInteger result = Arithmetic.pow(base, exponent);
    return result != null ? result : Plain.of(base).pow(exponent);
  }

  /**
   * Returns the quotient rounded towards zero, as {@link BigInteger#divide} does.
   *
   * @throws ArithmeticException if the divisor is zero
   */
  public static BigInteger divide(BigInteger dividend, BigInteger divisor) {
    BigInteger result = Arithmetic.divide(dividend, divisor);
    return result != null ? result : Plain.of(dividend).divide(divisor);
  }

  /**
   * Returns the remainder with the sign of the dividend, as {@link BigInteger#remainder} does.
   *
   * @throws ArithmeticException if the divisor is zero
   */
  public static BigInteger remainder(BigInteger dividend, BigInteger divisor) {
    BigInteger result = Arithmetic.remainder(dividend, divisor);
    return result != null ? result : Plain.of(dividend).remainder(divisor);
  }

  /**
   * Returns the quotient and then the remainder, as {@link BigInteger#divideAndRemainder} does.
   *
   * @throws ArithmeticException if the divisor is zero
   */
  public static BigInteger[] divideAndRemainder(BigInteger dividend, BigInteger divisor) {
    BigInteger[] result = Arithmetic.divideAndRemainder(dividend, divisor);
    return result != null ? result : Plain.of(dividend).divideAndRemainder(divisor);
  }

  /**
   * Returns the residue from 0 to {@code modulus - 1}, as {@link BigInteger#mod} does.
   *
   * @throws ArithmeticException if the modulus is not positive
   */
  public static BigInteger mod(BigInteger a, BigInteger modulus) {
    BigInteger result = Arithmetic.mod(a, modulus);
    return result != null ? result : Plain.of(a).mod(modulus);
  }

  /**
   * Returns {@code 1 / a mod modulus}, as {@link BigInteger#modInverse} does.
   *
   * @throws ArithmeticException if the modulus is not positive, or there is no inverse
   */
  public static BigInteger modInverse(BigInteger a, BigInteger modulus) {
    BigInteger result = Arithmetic.modInverse(a, modulus);
    return result != null ? result : Plain.of(a).modInverse(modulus);
  }

  /** Returns the greatest common divisor, as {@link BigInteger#gcd} does. */
  public static BigInteger gcd(BigInteger a, BigInteger b) {
    BigInteger result = Arithmetic.gcd(a, b);
    return result != null ? result : Plain.of(a).gcd(b);
  }

  /**
   * Returns the square root rounded down, as {@link BigInteger#sqrt} does.
   *
   * @throws ArithmeticException if a is negative
   */
  public static BigInteger sqrt(BigInteger a) {
    BigInteger result = Arithmetic.sqrt(a);
    return result != null ? result : Plain.of(a).sqrt();
  }

  /**
   * Returns the square root and then what its square leaves, as {@link BigInteger#sqrtAndRemainder}
   * does.
   *
   * @throws ArithmeticException if a is negative
   */
  public static BigInteger[] sqrtAndRemainder(BigInteger a) {
    BigInteger[] result = Arithmetic.sqrtAndRemainder(a);
    return result != null ? result : Plain.of(a).sqrtAndRemainder();
  }

  /**
   * Tests |a|, passing a composite with a chance of at most {@code 2^-certainty}, as {@link
   * BigInteger#isProbablePrime} does.
   */
  public static boolean isProbablePrime(BigInteger a, int certainty) {
    Boolean result = Arithmetic.isProbablePrime(a, certainty);
    return result != null ? result : Plain.of(a).isProbablePrime(certainty);
  }

  /**
   * Returns the first probable prime above a, as {@link BigInteger#nextProbablePrime} does.
   *
   * @throws ArithmeticException if a is negative
   */
  public static BigInteger nextProbablePrime(BigInteger a) {
    BigInteger result = Arithmetic.nextProbablePrime(a);
    return result != null ? result : Plain.of(a).nextProbablePrime();
  }

  /**
   * Writes a in a radix from 2 to 36, or else in radix 10, as {@link BigInteger#toString(int)}
   * does.
   */
  public static String toString(BigInteger a, int radix) {
    String result = Arithmetic.toString(a, radix);
    return result != null ? result : Plain.of(a).toString(radix);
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
    BigInteger gcd = gcd(a, b);
    if (gcd.signum() == 0) {
      return BigInteger.ZERO;
    }
    boolean shorterFirst = a.bitLength() <= b.bitLength();
    return multiply(divide(shorterFirst ? a : b, gcd), shorterFirst ? b : a).abs();
  }

  /**
   * Returns the greatest common divisor, with the smallest x and y that make it {@code a x + b y}.
   */
  public static ExtendedGcd extendedGcd(BigInteger a, BigInteger b) {
    return Extras.extendedGcd(a, b);
  }

  /**
   * Returns the root of this degree, rounded towards zero.
   *
   * @throws ArithmeticException if the degree is not positive, or is even when a is negative
   */
  public static BigInteger root(BigInteger a, int degree) {
    return Extras.root(a, degree);
  }

  /**
   * Returns the Jacobi symbol (a / n): 1, -1, or 0 if a and n have a common factor.
   *
   * @throws ArithmeticException if n is even or not positive
   */
  public static int jacobi(BigInteger a, BigInteger n) {
    return Extras.jacobi(a, n);
  }

  /**
   * Returns the quotient of a division that leaves no remainder.
   *
   * @throws ArithmeticException if the divisor is zero, or does not divide the dividend
   */
  public static BigInteger divideExact(BigInteger dividend, BigInteger divisor) {
    return Extras.divideExact(dividend, divisor);
  }

  /**
   * Writes a in a radix from 2 to 64. Up to radix 36 this is {@link #toString(BigInteger, int)}.
   * Above that the digits are {@code 0-9 A-Z a-z + /}, in this order.
   *
   * @throws NumberFormatException if the radix is not from 2 to 64
   */
  public static String toText(BigInteger a, int radix) {
    return Text.format(a, radix);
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
    return Bytes.unsigned(a);
  }

  /**
   * Returns a as exactly {@code length} big-endian bytes, padded with leading zeros.
   *
   * @throws ArithmeticException if a is negative, or does not fit
   * @throws IllegalArgumentException if the length is negative
   */
  public static byte[] toUnsignedBytes(BigInteger a, int length) {
    return Bytes.unsigned(a, length);
  }

  /** Reads big-endian bytes with no sign bit. No bytes are zero. */
  public static BigInteger fromUnsignedBytes(byte[] bytes) {
    return new BigInteger(1, bytes);
  }
}
