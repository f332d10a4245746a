package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.limber.testing.Operands.ones;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** The kinds of fault that other libraries' exponentiations have shipped with. */
@EveryBackend
class ModPowTest {
  private final Operands operands = new Operands();

  @Test
  void takesOperandsOfAnySignAndProportion() {
    for (int i = 0; i < 500; i++) {
      check(
          operands.any(i % 10 == 0 ? 20_000 : 1500),
          operands.any(i % 10 == 1 ? 3000 : 200),
          operands.any(1200));
    }
  }

  @Test
  void takesOperandsOnBothSidesOfOneLimb() {
    for (int i = 0; i < 3000; i++) {
      check(operands.any(66), operands.any(66), operands.positive(66));
    }
  }

  @Test
  void reducesFullyUnderAModulusOfAllOnes() {
    for (int limbs = 1; limbs <= 130; limbs++) {
      BigInteger m = ones(64 * limbs).subtract(operands.positive(62).shiftLeft(1));
      BigInteger exponent = limbs <= 20 ? m : operands.odd(65);
      assertEquals(ZERO, Limber.modPow(m, exponent, m));
      assertEquals(m.subtract(ONE), Limber.modPow(m.subtract(ONE), exponent, m));
    }
  }

  @Test
  void aPowerThatIsAMultipleOfTheModulusIsZero() {
    for (int i = 0; i < 40; i++) {
      BigInteger root = operands.odd(operands.length(2100));
      assertEquals(
          ZERO, Limber.modPow(root, operands.ofBits(operands.between(2, 90)), root.pow(2)));
    }
  }

  @Test
  void holdsOnBothSidesOfEachBoundary() {
    for (int bits = 32; bits <= 4200; bits += bits < 1100 ? 32 : 52) {
      checkAround(bits);
    }
    for (int bits : new int[] {1024, 1536, 2048, 3072, 4096, 6144, 8192, 16_384}) {
      checkAround(bits);
    }
  }

  @Test
  void takesEveryLengthOfExponent() {
    for (int bits = 1; bits < 2100; bits += 1 + bits / 16) {
      BigInteger m = operands.odd(operands.length(1100));
      check(operands.below(m), operands.ofBits(bits), m);
    }
  }

  @Test
  void takesEvenModuli() {
    for (int twos : new int[] {1, 31, 32, 33, 63, 64, 65, 1000}) {
      for (int oddBits : new int[] {1, 2, 64, 65, 700}) {
        BigInteger m = operands.odd(oddBits).shiftLeft(twos);
        for (BigInteger exponent :
            new BigInteger[] {ONE, TWO, BigInteger.valueOf(twos), operands.any(1100)}) {
          check(operands.below(m).setBit(0), exponent, m);
          check(operands.any(1200).shiftLeft(1), exponent, m);
        }
      }
    }
  }

  @Test
  void takesModuliFarBeyondTheTimingPromise() {
    BigInteger m = operands.odd(70_001);
    check(operands.below(m), BigInteger.valueOf(11), m);
    check(operands.below(m).negate(), BigInteger.valueOf(5), m.shiftLeft(3));
  }

  private void checkAround(int bits) {
    for (int side = -1; side <= 1; side++) {
      BigInteger m = operands.odd(bits + side);
      check(operands.below(m), side == 0 ? BigInteger.valueOf(65537) : operands.ofBits(66), m);
    }
  }

  private static void check(BigInteger base, BigInteger exponent, BigInteger m) {
    assertSameOutcome(
        () -> base.modPow(exponent, m), () -> Limber.modPow(base, exponent, m), base, exponent, m);
  }
}
