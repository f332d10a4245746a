package org.limber.agent;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.limber.testing.Operands;

/** Prints the outcome of many seeded calls, a line each. The agent must not change one. */
final class Transcript {
  private final Operands operands = new Operands();
  private final StringBuilder lines = new StringBuilder();

  public static void main(String[] args) {
    Transcript transcript = new Transcript();
    transcript.edges();
    transcript.arithmetic();
    transcript.text();
    transcript.primes();
    System.out.print(transcript.lines);
  }

  private void edges() {
    BigInteger big = operands.odd(700);
    List<BigInteger> values =
        new ArrayList<>(
            List.of(
                ZERO,
                ONE,
                ONE.negate(),
                TWO,
                big,
                big.negate(),
                big.shiftLeft(70),
                new Subclass(big)));
    values.add(null);
    for (BigInteger a : values.subList(0, values.size() - 1)) {
      unary(a);
      for (BigInteger b : values) {
        binary(a, b);
        values.forEach(m -> record("modPow", () -> a.modPow(b, m)));
      }
    }
    for (int exponent : new int[] {Integer.MIN_VALUE, -1, Integer.MAX_VALUE}) {
      record("pow", () -> big.pow(exponent));
    }
  }

  private void arithmetic() {
    for (int i = 0; i < 150; i++) {
      int bits = i % 30 == 0 ? 20_000 : 2500;
      BigInteger a = operands.any(bits);
      BigInteger b = operands.any(bits);
      unary(a);
      binary(a, b);
      record("modPow", () -> a.modPow(operands.any(200), operands.positive(2100)));
    }
    binary(operands.ofBits(18_000), operands.ofBits(17_000));
  }

  private void unary(BigInteger a) {
    record("square", () -> a.multiply(a));
    record("pow", () -> a.pow(operands.between(0, 9)));
    record("sqrt", a::sqrt);
    record("sqrtAndRemainder", a::sqrtAndRemainder);
    record("toString", a::toString);
    record("toString", () -> a.toString(operands.between(-1, 40)));
  }

  private void binary(BigInteger a, BigInteger b) {
    record("multiply", () -> a.multiply(b));
    record(
        "parallelMultiply",
        () -> BigInteger.class.getMethod("parallelMultiply", BigInteger.class).invoke(a, b));
    record("divide", () -> a.divide(b));
    record("remainder", () -> a.remainder(b));
    record("divideAndRemainder", () -> a.divideAndRemainder(b));
    record("mod", () -> a.mod(b));
    record("gcd", () -> a.gcd(b));
    record("modInverse", () -> a.modInverse(b));
  }

  private void text() {
    String digits = operands.ofBits(3000).toString();
    for (String text :
        new String[] {
          null,
          "",
          "+",
          "-0",
          digits,
          "+" + digits,
          "-000" + digits,
          "0".repeat(900),
          "--" + digits,
          digits + "-1",
          digits + " " + digits,
          digits.replace('7', '\u0667'),
          "-" + digits + "." + digits,
          digits + "e-5"
        }) {
      for (int radix : new int[] {1, 8, 10, 16, 36, 37}) {
        record("parse", () -> new BigInteger(text, radix));
      }
      record("subclass", () -> new Subclass(text));
      record("decimal", () -> new BigDecimal(text).pow(3).sqrt(new MathContext(500)).toString());
    }
  }

  private void primes() {
    Random random = operands.random();
    for (int bits : new int[] {1, 2, 17, 64, 94, 95, 100, 128, 257, 512}) {
      record("probablePrime", () -> BigInteger.probablePrime(bits, random));
      record("constructor", () -> new BigInteger(bits, bits % 7, random));
      record("state of Random", random::nextLong);
      BigInteger start = operands.ofBits(bits);
      record("nextProbablePrime", start.negate()::nextProbablePrime);
      record("nextProbablePrime", start::nextProbablePrime);
      for (BigInteger n : List.of(start, start.nextProbablePrime().negate())) {
        record("isProbablePrime", () -> List.of(n.isProbablePrime(0), n.isProbablePrime(100)));
      }
    }
  }

  private void record(String name, Callable<?> call) {
    lines.append(name).append(' ');
    try {
      lines.append(show(call.call()));
    } catch (Exception e) {
      lines.append(e);
    }
    lines.append('\n');
  }

  /** Calls nothing that the agent hooks. */
  private static String show(Object value) {
    if (value instanceof Object[] values) {
      return Arrays.stream(values).map(Transcript::show).toList().toString();
    }
    return value instanceof BigInteger x
        ? x.bitLength() + " bits, hash " + x.hashCode()
        : value.toString();
  }

  private static final class Subclass extends BigInteger {
    Subclass(BigInteger value) {
      super(value.toByteArray());
    }

    Subclass(String text) {
      super(text);
    }
  }
}
