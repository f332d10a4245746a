package org.limber.internal.integer;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.testing.Operands.ones;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.limber.ExtendedGcd;
import org.limber.Limber;
import org.limber.internal.tuning.Backend;
import org.limber.internal.tuning.Threshold;
import org.limber.internal.tuning.Thresholds;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** The back end's own thresholds, whatever the JVM's settings put in force. */
@EveryBackend
class NativeMathTest {
  private final Operands operands = new Operands();
  private final NativeMath math = new NativeMath(shipped());

  private static Thresholds shipped() {
    return Thresholds.shipped(Backend.named(Limber.status().backend()));
  }

  /** The rows of whole-number arithmetic that some operand reaches. */
  static Stream<Threshold> thresholds() {
    return shipped().rows().stream()
        .filter(
            row ->
                row.value() != Thresholds.NEVER
                    && row.name().matches("(mul|sqr|div|root|gcd|mod|radix)_.*"));
  }

  @ParameterizedTest
  @MethodSource("thresholds")
  void holdsWithinALimbOfEachThreshold(Threshold threshold) {
    for (int limbs = Math.max(threshold.value() - 1, 1); limbs <= threshold.value() + 1; limbs++) {
      BigInteger a = operands.ofBits(64 * limbs);
      BigInteger b = operands.odd(64 * limbs - operands.between(0, 62));
      switch (threshold.name().split("_")[0]) {
        case "gcd" -> checkDivisors(a, b);
        case "mod" ->
            assertSameOutcome(
                () -> a.pow(3).mod(b), () -> math.modPow(a, BigInteger.valueOf(3), b), a, b);
        case "radix" -> checkText(a);
        default -> checkProducts(a, b);
      }
    }
  }

  /** The lengths grow by less than those of the transform do, so each is met nearly full. */
  @Test
  void squaresAllOnesAtEveryLengthOfTheTransform() {
    for (int limbs = 1; limbs < 40_000; limbs += 1 + limbs / 20) {
      int bits = 64 * limbs;
      BigInteger a = ones(bits);
      BigInteger square = a.shiftLeft(bits).subtract(a);
      assertTrue(
          square.equals(math.square(a)) && square.equals(math.multiply(a, ones(bits))),
          limbs + " limbs");
    }
  }

  /** These cross in several pieces, and overflow the pool. */
  @Test
  void holdsForOperandsOfAMillionBits() {
    BigInteger a = operands.ofBits(1_000_033);
    BigInteger b = operands.ofBits(700_001);
    BigInteger product = math.multiply(a, b);
    BigInteger prime = ones(127);
    assertSameOutcome(
        () -> a.mod(prime).multiply(b.mod(prime)).mod(prime), () -> product.mod(prime));
    assertSameOutcome(
        () -> new BigInteger[] {a, ONE}, () -> math.divideAndRemainder(product.add(ONE), b));
    assertSameOutcome(() -> b, () -> math.sqrt(math.square(b)));
    assertSameOutcome(() -> a, () -> parse(math.format(a, 10)));
  }

  private void checkProducts(BigInteger a, BigInteger b) {
    BigInteger product = a.multiply(b);
    BigInteger square = b.multiply(b);
    BigInteger rest = operands.below(b);
    assertSameOutcome(
        () -> List.of(product, square), () -> List.of(math.multiply(a, b), math.square(b)), a, b);
    assertSameOutcome(
        () -> new BigInteger[] {a, rest},
        () -> math.divideAndRemainder(product.add(rest), b),
        a,
        b,
        rest);
    assertSameOutcome(() -> a, () -> math.divideExact(product, b), a, b);
    assertSameOutcome(
        () -> new BigInteger[] {b, rest}, () -> math.sqrtAndRemainder(square.add(rest)), b, rest);
    BigInteger limb = operands.positive(64);
    assertSameOutcome(() -> a.remainder(limb), () -> math.remainder(a, limb), a, limb);
  }

  /** A common divisor that is also a combination of both is the greatest. */
  private void checkDivisors(BigInteger a, BigInteger b) {
    ExtendedGcd found = math.extendedGcd(a, b);
    assertSameOutcome(() -> a.multiply(found.x()).add(b.multiply(found.y())), found::gcd, a, b);
    assertSameOutcome(() -> 0, () -> a.mod(found.gcd()).add(b.mod(found.gcd())).signum(), a, b);
    assertSameOutcome(found::gcd, () -> math.gcd(a, b), a, b);
  }

  private void checkText(BigInteger a) {
    assertSameOutcome(a::toString, () -> math.format(a, 10), a);
    assertSameOutcome(() -> a, () -> parse(a.toString()), a);
  }

  private BigInteger parse(String text) {
    return math.parse(text.getBytes(StandardCharsets.US_ASCII), 0, 10, false);
  }
}
