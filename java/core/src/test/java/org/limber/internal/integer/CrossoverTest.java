package org.limber.internal.integer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** Which calls run in native code. A null from {@link Arithmetic} leaves the call to the JDK. */
class CrossoverTest {
  private final Operands operands = new Operands();

  @Test
  @EveryBackend
  void noValueTakesACoveredPowerOutOfNativeCode() {
    for (BigInteger m : List.of(ONE, operands.odd(5), operands.odd(16_384))) {
      for (BigInteger base : List.of(ZERO, ONE, ONE.negate(), m)) {
        assertNotNull(Arithmetic.modPow(base, ONE, m));
      }
    }
  }

  @Test
  @EveryBackend
  void longOperandsRunInNativeCode() {
    BigInteger a = operands.ofBits(40_000);
    BigInteger b = operands.odd(20_000);
    assertNotNull(Arithmetic.multiply(a, b));
    assertNotNull(Arithmetic.multiply(b, b));
    assertNotNull(Arithmetic.pow(b, 3));
    assertNotNull(Arithmetic.divide(a, b));
    assertNotNull(Arithmetic.mod(a, b));
    assertNotNull(Arithmetic.gcd(a, b));
    assertNotNull(Arithmetic.modInverse(BigInteger.TWO, b));
    assertNotNull(Arithmetic.sqrt(a));
    assertNotNull(Arithmetic.toString(a, 10));
    assertNotNull(Arithmetic.parse("7".repeat(1000), 10));
  }

  @Test
  void cheapCallsStayInTheJdk() {
    BigInteger huge = operands.ofBits(40_000);
    BigInteger seven = BigInteger.valueOf(7);
    assertNull(Arithmetic.multiply(seven, seven));
    assertNull(Arithmetic.multiply(huge, seven));
    assertNull(Arithmetic.pow(BigInteger.TWO, 100_000));
    assertNull(Arithmetic.mod(seven, huge));
    assertNull(Arithmetic.parse("77", 10));
  }
}
