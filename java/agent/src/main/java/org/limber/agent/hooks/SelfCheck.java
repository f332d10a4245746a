package org.limber.agent.hooks;

import static java.lang.invoke.MethodType.methodType;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/**
 * Calls the hooked methods on operands that go native, and on some that do not. The answers have
 * closed forms, so none needs the JDK's slow code. This also loads all that the hooks use, before
 * any other thread reaches them.
 */
final class SelfCheck {
  /** Long enough for every back end to take a product. */
  private static final int BITS = 16_384;

  private static final int DIGITS = 120;

  private SelfCheck() {}

  static void integers() throws ReflectiveOperationException {
    arithmetic(BITS);
    arithmetic(6);
    text();
    primes();
  }

  /** Quotients that end in just over one half, and in nothing, by a long and by longer divisors. */
  static void decimals() {
    BigInteger quotient = ones(BITS / 4).negate();
    for (BigInteger divisor : List.of(TEN, ones(Long.SIZE - 2), ones(BITS / 16))) {
      BigInteger multiple = quotient.multiply(divisor);
      BigInteger overHalf = multiple.subtract(divisor.shiftRight(1)).subtract(ONE);
      check("BigDecimal.divide", quotient.subtract(ONE), rounded(overHalf, divisor));
      check("BigDecimal.divide", quotient, rounded(overHalf.add(ONE), divisor));
      check("BigDecimal.divide", quotient.negate(), rounded(multiple, divisor.negate()));
    }
  }

  private static BigInteger rounded(BigInteger dividend, BigInteger divisor) {
    return new BigDecimal(dividend)
        .divide(new BigDecimal(divisor), RoundingMode.HALF_DOWN)
        .toBigInteger();
  }

  /** With x = 2^bits - 1, x^2 = 2^(2 bits) - 2x - 1. */
  private static void arithmetic(int bits) {
    BigInteger x = ones(bits);
    BigInteger square = ones(2 * bits).subtract(x.shiftLeft(1));
    BigInteger above = square.add(TEN);
    check("multiply", square.negate(), x.multiply(x.negate()));
    check("pow", square, x.pow(2));
    check("divide", x.negate(), above.divide(x.negate()));
    check("remainder", TEN.negate(), above.negate().remainder(x));
    check("divideAndRemainder", List.of(x, TEN), Arrays.asList(above.divideAndRemainder(x)));
    check("mod", x.subtract(TEN), above.negate().mod(x));
    check("modInverse", ONE.shiftLeft(bits - 1), TWO.modInverse(x));
    check("gcd", ones(bits / 2), x.gcd(ones(3 * bits / 2)));
    check("sqrt", x, above.sqrt());
    check("sqrtAndRemainder", List.of(x, TEN), Arrays.asList(above.sqrtAndRemainder()));
  }

  private static void text() {
    BigInteger power = TEN.pow(DIGITS).negate();
    String text = "-1" + "0".repeat(DIGITS);
    check("toString", text, power.toString());
    check("parse", power, new BigInteger(text));
    check("parseDigits", power, new BigDecimal(text).unscaledValue());
  }

  /** 2^127 - 1 is prime, and 2^131 - 1 is not. */
  private static void primes() throws ReflectiveOperationException {
    BigInteger prime = ones(127);
    check("modPow", TEN, TEN.modPow(prime, prime));
    check(
        "isProbablePrime",
        List.of(true, false),
        List.of(prime.isProbablePrime(1), ones(131).isProbablePrime(1)));
    check("nextProbablePrime", prime, prime.subtract(TWO).nextProbablePrime());
    MethodHandle lucas;
    try {
      lucas =
          MethodHandles.privateLookupIn(BigInteger.class, MethodHandles.lookup())
              .findVirtual(BigInteger.class, "passesLucasLehmer", methodType(boolean.class));
    } catch (NoSuchMethodException e) {
      return; // Then it has no hook either.
    }
    check(
        "passesLucasLehmer",
        List.of(true, false),
        List.of(test(lucas, prime), test(lucas, ones(131))));
  }

  private static boolean test(MethodHandle test, BigInteger n) {
    try {
      return (boolean) test.invokeExact(n);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static BigInteger ones(int bits) {
    return ONE.shiftLeft(bits).subtract(ONE);
  }

  private static void check(String method, Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("the self-check got a wrong answer from " + method);
    }
  }
}
