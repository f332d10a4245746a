package org.limber;

import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

@EveryBackend
class ModPowTest {
  private final Operands operands = new Operands();

  @Test
  @AlsoWithoutNative
  void matchesTheJdkOnAnyOperands() {
    for (int i = 0; i < 1000; i++) {
      check(operands.any(1500), operands.any(200), operands.any(1200));
    }
  }

  private static void check(BigInteger base, BigInteger exponent, BigInteger m) {
    assertSameOutcome(
        () -> base.modPow(exponent, m), () -> Limber.modPow(base, exponent, m), base, exponent, m);
  }
}
