package org.limber.benchmarks.agent;

import ch.obermuhlner.math.big.BigDecimalMath;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * Arithmetic on BigInteger and BigDecimal. A short operation is repeated, so that the pipe to its
 * JVM does not count. A decimal's size is in bits too: 2,000 digits are 6,644 bits.
 */
final class NumberTasks {
  private static final int OPERANDS = 1000;
  private static final int REPEATS = 10_000;

  private NumberTasks() {}

  /** 10,000 each of products, quotients and residues. */
  static Callable<?> smallArithmetic(int bits) {
    BigInteger[] numbers = integers(bits, OPERANDS + 1);
    return () -> {
      int sum = 0;
      for (int i = 0; i < REPEATS; i++) {
        BigInteger y = numbers[i % OPERANDS + 1];
        sum += numbers[i % OPERANDS].multiply(y).divide(y).mod(y).signum();
      }
      return sum;
    };
  }

  /** 10,000 products in a prime field, as pairing and blockchain code writes them. */
  static Callable<?> multiplyMod(int bits) {
    BigInteger p = BigInteger.probablePrime(bits, new Random(-bits));
    BigInteger[] numbers =
        Stream.of(integers(bits, OPERANDS)).map(x -> x.mod(p)).toArray(BigInteger[]::new);
    return () -> {
      BigInteger x = BigInteger.ONE;
      for (int i = 0; i < REPEATS; i++) {
        x = x.multiply(numbers[i % OPERANDS]).mod(p);
      }
      return x;
    };
  }

  /** Commons Math sums 1/k, until the denominator has that many bits. */
  static Callable<?> harmonicSum(int bits) {
    return () -> {
      BigFraction sum = BigFraction.ZERO;
      for (int k = 1; sum.getDenominator().bitLength() < bits; k++) {
        sum = sum.add(new BigFraction(1, k));
      }
      return sum;
    };
  }

  /** 100 quotients, to the precision of their operands. */
  static Callable<?> decimalQuotients(int bits) {
    MathContext context = precision(bits);
    BigDecimal[] numbers = decimals(bits, context.getPrecision() - 1, 101);
    return () -> {
      BigDecimal sum = BigDecimal.ZERO;
      for (int i = 1; i < numbers.length; i++) {
        sum = sum.add(numbers[i - 1].divide(numbers[i], context));
      }
      return sum;
    };
  }

  /** One logarithm by big-math. */
  static Callable<?> logarithm(int bits) {
    MathContext context = precision(bits);
    BigDecimal x = decimals(bits, context.getPrecision() - 1, 1)[0];
    return () -> BigDecimalMath.log(x, context);
  }

  /** 10,000 prices, each taxed and split in three, to the cent. */
  static Callable<?> invoice(int bits) {
    BigDecimal[] prices = decimals(bits, 2, OPERANDS);
    BigDecimal tax = new BigDecimal("1.0825");
    BigDecimal instalments = BigDecimal.valueOf(3);
    return () -> {
      BigDecimal total = BigDecimal.ZERO;
      for (int i = 0; i < REPEATS; i++) {
        BigDecimal gross = prices[i % OPERANDS].multiply(tax).setScale(2, RoundingMode.HALF_EVEN);
        total = total.add(gross.divide(instalments, RoundingMode.HALF_UP));
      }
      return total;
    };
  }

  /** The present value of 1,000 payments, with each step rounded to DECIMAL128. */
  static Callable<?> discounting(int bits) {
    MathContext context = MathContext.DECIMAL128;
    BigDecimal[] payments = decimals(bits, 2, OPERANDS);
    BigDecimal growth = new BigDecimal("365.04").divide(BigDecimal.valueOf(365), context);
    return () -> {
      BigDecimal factor = BigDecimal.ONE;
      BigDecimal value = BigDecimal.ZERO;
      for (BigDecimal payment : payments) {
        factor = factor.multiply(growth, context);
        value = value.add(payment.divide(factor, context), context);
      }
      return value;
    };
  }

  /** Jackson parses an array of 10,000 decimals. */
  static Callable<?> jsonNumbers(int bits) {
    String json = Arrays.toString(decimals(bits, 2, REPEATS));
    JsonFactory factory = new JsonFactory();
    return () -> {
      BigDecimal sum = BigDecimal.ZERO;
      try (JsonParser parser = factory.createParser(json)) {
        parser.nextToken();
        while (parser.nextToken().isNumeric()) {
          sum = sum.add(parser.getDecimalValue());
        }
      }
      return sum;
    };
  }

  private static MathContext precision(int bits) {
    return new MathContext((int) Math.round(bits * Math.log10(2)));
  }

  private static BigInteger[] integers(int bits, int count) {
    Random random = new Random(bits);
    return Stream.generate(() -> new BigInteger(bits, random).setBit(bits - 1))
        .limit(count)
        .toArray(BigInteger[]::new);
  }

  private static BigDecimal[] decimals(int bits, int scale, int count) {
    return Stream.of(integers(bits, count))
        .map(digits -> new BigDecimal(digits, scale))
        .toArray(BigDecimal[]::new);
  }
}
