package org.limber.algorithm;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.limber.Limber;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

@EveryBackend
class NamedAlgorithmsTest {
  private static final int ROUNDS = 240;

  private final Operands operands = new Operands();

  /** Mostly short operands, and a few that reach the shipped thresholds. */
  private BigInteger operand(int round) {
    return operands.any(round % 40 == 0 ? 60_000 : round % 2 == 0 ? 3000 : 400);
  }

  private BigInteger modulusFor(Reduction reduction, BigInteger any) {
    BigInteger m = operands.between(0, 9) == 0 ? any : any.abs();
    return reduction.name().endsWith("MONTGOMERY") && m.signum() > 0 ? m.setBit(0) : m;
  }

  @ParameterizedTest
  @EnumSource
  void multiplies(Multiplication method) {
    for (int round = 0; round < ROUNDS; round++) {
      BigInteger a = operand(round);
      BigInteger b = round % 3 == 0 ? operands.ofBits(a.bitLength()) : operand(round);
      BigInteger product = a.multiply(b);
      assertSameOutcome(() -> product, () -> method.multiply(a, b), a, b);
      assertSameOutcome(() -> a.pow(2), () -> method.square(a), a);
      int half = Math.max(a.abs().bitLength(), b.abs().bitLength());
      assertSameOutcome(() -> product.and(Operands.ones(half)), () -> method.lowHalf(a, b), a, b);
      int bits = operands.between(0, 2 * half + 130);
      assertSameOutcome(
          () -> product.and(Operands.ones(bits)), () -> method.lowHalf(a, b, bits), a, b, bits);
    }
    assertEquals(TEN, method.lowHalf(TEN, ONE, Integer.MAX_VALUE));
    assertThrows(ArithmeticException.class, () -> method.lowHalf(TEN, TEN, -1));
  }

  @ParameterizedTest
  @EnumSource
  void divides(Division method) {
    for (int round = 0; round < ROUNDS; round++) {
      BigInteger b = operand(round);
      BigInteger a =
          round % 3 == 0 ? operand(round) : b.multiply(operand(round)).add(operands.any(70));
      assertSameOutcome(() -> a.divideAndRemainder(b), () -> method.divideAndRemainder(a, b), a, b);
    }
  }

  @ParameterizedTest
  @EnumSource
  void findsDivisors(Gcd method) {
    for (int round = 1; round < ROUNDS; round++) {
      BigInteger common = operands.positive(round % 2 == 0 ? 3 : 300);
      BigInteger a = operands.any(round % 40 == 0 ? 12_000 : 1500).multiply(common);
      BigInteger b =
          (round % 4 == 0 ? operands.ofBits(a.bitLength()) : operands.any(1500)).multiply(common);
      assertSameOutcome(() -> a.gcd(b), () -> method.gcd(a, b), a, b);
      if (method.hasExtendedForm()) {
        assertSameOutcome(() -> Limber.extendedGcd(a, b), () -> method.extendedGcd(a, b), a, b);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void reduces(Reduction method) {
    for (int round = 0; round < ROUNDS; round++) {
      BigInteger m = modulusFor(method, operand(round));
      BigInteger b = operand(round);
      BigInteger a = round % 3 == 0 ? operand(round) : m.multiply(b).add(operands.any(2));
      assertSameOutcome(() -> a.mod(m), () -> method.prepare(m).reduce(a), a, m);
      assertSameOutcome(
          () -> a.multiply(b).mod(m), () -> method.prepare(m).multiply(a, b), a, b, m);
    }
  }

  @ParameterizedTest
  @EnumSource
  void raises(Exponentiation method) {
    for (Reduction reduction : Reduction.values()) {
      for (int round = 0; round < ROUNDS / 2; round++) {
        BigInteger m = modulusFor(reduction, operands.any(round % 40 == 0 ? 9000 : 700));
        BigInteger base = operands.any(m.bitLength() + 200);
        BigInteger e = operands.any(200);
        assertSameOutcome(
            () -> base.modPow(e, m),
            () -> method.modPow(base, e, m, reduction),
            reduction,
            base,
            e,
            m);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"MONTGOMERY", "RECURSIVE_MONTGOMERY"})
  void montgomeryRefusesAnEvenModulus(Reduction method) {
    Exception refusal = assertThrows(ArithmeticException.class, () -> method.prepare(TEN));
    assertTrue(refusal.getMessage().startsWith(method + " needs an odd modulus"));
    assertThrows(
        ArithmeticException.class, () -> Exponentiation.FIXED_WINDOW.modPow(TWO, TWO, TEN, method));
  }

  @Test
  void theGeneralizedGcdHasNoExtendedForm() {
    assertThrows(
        UnsupportedOperationException.class, () -> Gcd.GENERALIZED_BINARY.extendedGcd(TEN, TWO));
  }
}
