package org.limber.agent;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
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
    transcript.decimals();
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
    // Powers of ten are cached, and these compete for one slot.
    for (int exponent : new int[] {1024, 1024, 2048, 1024, 0, -1024, 65_536, 65_536}) {
      record("pow", () -> BigInteger.TEN.pow(exponent));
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

  private void decimals() {
    for (int i = 0; i < 120; i++) {
      BigInteger divisor =
          switch (i % 4) {
            case 0 -> operands.any(63);
            case 1 -> BigInteger.TEN.pow(operands.between(1, 400));
            default -> operands.any(i % 24 == 2 ? 9000 : 1500);
          };
      BigInteger multiple = operands.any(i % 12 == 2 ? 9000 : 1500).multiply(divisor);
      // Remainders of nothing, of one half and its neighbours, and of anything.
      BigInteger half = divisor.shiftRight(1);
      for (BigInteger rest :
          List.of(ZERO, half, half.add(ONE), half.subtract(ONE), operands.any(1500))) {
        int scale = operands.between(-20, 400);
        decimals(
            new BigDecimal(multiple.add(rest), scale),
            new BigDecimal(divisor, operands.between(-20, 20)),
            divisor.toString().length() - 1);
      }
    }
    BigDecimal big = new BigDecimal(operands.ofBits(2000));
    for (long divisor : new long[] {0, 1, -1, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE}) {
      decimals(big, BigDecimal.valueOf(divisor), 1);
    }
    for (int scale : new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE}) {
      BigDecimal extreme = new BigDecimal(big.unscaledValue(), scale);
      record("decimal divide", () -> extreme.divide(big.add(BigDecimal.ONE), new MathContext(300)));
      record("round", () -> extreme.round(new MathContext(300)));
    }
  }

  private void decimals(BigDecimal a, BigDecimal b, int droppedDigits) {
    for (RoundingMode mode : RoundingMode.values()) {
      MathContext context = new MathContext(operands.between(1, 600), mode);
      record("decimal divide", () -> a.divide(b, a.scale() - b.scale(), mode));
      record("decimal divide", () -> a.divide(b, context));
      record("setScale", () -> a.setScale(a.scale() - droppedDigits, mode));
      record("round", () -> a.round(context));
    }
    RoundingMode mode =
        RoundingMode.values()[operands.between(0, RoundingMode.values().length - 1)];
    MathContext context = new MathContext(operands.between(1, 600), mode);
    record("exact divide", () -> a.divide(b));
    record("decimal divideAndRemainder", () -> a.divideAndRemainder(b, context));
    record("decimal add", () -> a.add(b, context));
    record("decimal multiply", () -> a.multiply(b, context));
    record("decimal pow", () -> a.pow(-3, context));
    record("decimal sqrt", () -> a.sqrt(context));
    record("toBigIntegerExact", a::toBigIntegerExact);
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
    if (value instanceof BigDecimal x) {
      return show(x.unscaledValue()) + ", scale " + x.scale() + ", precision " + x.precision();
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
