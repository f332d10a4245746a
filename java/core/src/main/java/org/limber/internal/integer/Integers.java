package org.limber.internal.integer;

import java.math.BigInteger;

/** The functions that {@code Limber} documents: native where that pays, and otherwise the JDK's. */
public final class Integers {
  private Integers() {}

  public static BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    BigInteger result = Arithmetic.modPow(base, exponent, modulus);
    if (result != null) {
      return result;
    }
    // The JDK checks the modulus before it misses an exponent.
    return Plain.of(base).modPow(exponent == null ? null : Plain.of(exponent), Plain.of(modulus));
  }

  public static BigInteger multiply(BigInteger a, BigInteger b) {
    BigInteger result = Arithmetic.multiply(a, b);
    if (result != null) {
      return result;
    }
    BigInteger plain = Plain.of(a);
    return plain.multiply(Arithmetic.isSame(a, b) ? plain : Plain.of(b));
  }

  public static BigInteger pow(BigInteger base, int exponent) {
    BigInteger result = Arithmetic.pow(base, exponent);
    return result != null ? result : Plain.of(base).pow(exponent);
  }

  public static BigInteger divide(BigInteger dividend, BigInteger divisor) {
    BigInteger result = Arithmetic.divide(dividend, divisor);
    return result != null ? result : Plain.of(dividend).divide(Plain.of(divisor));
  }

  public static BigInteger remainder(BigInteger dividend, BigInteger divisor) {
    BigInteger result = Arithmetic.remainder(dividend, divisor);
    return result != null ? result : Plain.of(dividend).remainder(Plain.of(divisor));
  }

  public static BigInteger[] divideAndRemainder(BigInteger dividend, BigInteger divisor) {
    BigInteger[] result = Arithmetic.divideAndRemainder(dividend, divisor);
    return result != null ? result : Plain.of(dividend).divideAndRemainder(Plain.of(divisor));
  }

  public static BigInteger mod(BigInteger a, BigInteger modulus) {
    BigInteger result = Arithmetic.mod(a, modulus);
    return result != null ? result : Plain.of(a).mod(Plain.of(modulus));
  }

  public static BigInteger modInverse(BigInteger a, BigInteger modulus) {
    BigInteger result = Arithmetic.modInverse(a, modulus);
    return result != null ? result : Plain.of(a).modInverse(Plain.of(modulus));
  }

  public static BigInteger gcd(BigInteger a, BigInteger b) {
    BigInteger result = Arithmetic.gcd(a, b);
    return result != null ? result : Plain.of(a).gcd(Plain.of(b));
  }

  public static BigInteger sqrt(BigInteger a) {
    BigInteger result = Arithmetic.sqrt(a);
    return result != null ? result : Plain.of(a).sqrt();
  }

  public static BigInteger[] sqrtAndRemainder(BigInteger a) {
    BigInteger[] result = Arithmetic.sqrtAndRemainder(a);
    return result != null ? result : Plain.of(a).sqrtAndRemainder();
  }

  public static String toString(BigInteger a, int radix) {
    String result = Arithmetic.toString(a, radix);
    return result != null ? result : Plain.of(a).toString(radix);
  }
}
