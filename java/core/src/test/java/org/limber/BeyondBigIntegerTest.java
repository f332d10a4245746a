package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** What BigInteger lacks, against its definition. The facade's methods call Limber's. */
@EveryBackend
@AlsoWithoutNative
class BeyondBigIntegerTest {
  private final Operands operands = new Operands();

  @Test
  void extendedGcdHasTheSmallestCofactors() {
    for (int i = 0; i < 600; i++) {
      int bits = i % 2 == 0 ? 4 : 2000;
      BigInteger common = operands.positive(bits);
      BigInteger a = operands.any(bits).multiply(common);
      BigInteger b = operands.any(bits).multiply(common);
      ExtendedGcd found = FastBigInteger.of(a).extendedGcd(b);
      BigInteger gcd = a.gcd(b);
      assertSameOutcome(() -> gcd, found::gcd, a, b);
      assertSameOutcome(() -> gcd, () -> a.multiply(found.x()).add(b.multiply(found.y())), a, b);
      if (b.signum() == 0) {
        assertEquals(new ExtendedGcd(gcd, BigInteger.valueOf(a.signum()), ZERO), found);
      } else {
        // A tie goes to the cofactor with the sign of a.
        int excess = found.x().abs().multiply(gcd).shiftLeft(1).compareTo(b.abs());
        assertTrue(excess < 0 || (excess == 0 && found.x().signum() == a.signum()), a + " " + b);
      }
      assertSameOutcome(
          () -> gcd.signum() == 0 ? ZERO : a.multiply(b).abs().divide(gcd),
          () -> FastBigInteger.of(a).lcm(b),
          a,
          b);
    }
  }

  @Test
  void rootsStepExactlyAtPerfectPowers() {
    for (int i = 0; i < 400; i++) {
      int degree = i % 4 == 0 ? operands.between(2, 300) : operands.between(2, 9);
      BigInteger root = operands.positive(6000 / degree);
      BigInteger power = root.pow(degree);
      BigInteger inside = power.add(operands.below(root.add(ONE).pow(degree).subtract(power)));
      assertSameOutcome(() -> root, () -> Limber.root(power, degree), power, degree);
      assertSameOutcome(() -> root, () -> FastBigInteger.of(inside).root(degree), inside, degree);
      assertSameOutcome(
          () -> root.subtract(ONE), () -> Limber.root(power.subtract(ONE), degree), power, degree);
      assertArrayEquals(
          new BigInteger[] {root, inside.subtract(power)},
          FastBigInteger.of(inside).rootnAndRemainder(degree));
      if (degree % 2 != 0) {
        assertSameOutcome(root::negate, () -> Limber.root(inside.negate(), degree), inside, degree);
      }
    }
  }

  @Test
  void rootsOfExtremeDegrees() {
    assertEquals(TEN.negate(), Limber.root(TEN.negate(), 1));
    assertEquals(ONE.negate(), Limber.root(TEN.negate(), Integer.MAX_VALUE));
    assertEquals(TWO.negate(), Limber.root(BigInteger.valueOf(-8), 3));
    assertThrows(ArithmeticException.class, () -> Limber.root(TEN, 0));
    assertThrows(ArithmeticException.class, () -> Limber.root(TEN, -3));
    assertThrows(ArithmeticException.class, () -> Limber.root(ONE.negate(), 4));
  }

  @Test
  void jacobiIsTheProductOfEulersCriteria() {
    BigInteger[] primes = new BigInteger[12];
    for (int i = 0; i < primes.length; i++) {
      primes[i] = BigInteger.probablePrime(3 + 2 * i * i, operands.random());
    }
    for (int i = 0; i < 500; i++) {
      BigInteger a = operands.any(1500);
      BigInteger n = ONE;
      int symbol = 1;
      for (int factors = operands.between(0, 8); factors > 0; factors--) {
        BigInteger p = primes[operands.between(0, primes.length - 1)];
        n = n.multiply(p);
        symbol *= a.modPow(p.shiftRight(1), p).add(ONE).mod(p).intValueExact() - 1;
      }
      assertEquals(symbol, FastBigInteger.of(a).jacobi(n), a + " " + n);
    }
    for (int n : new int[] {0, 2, -3}) {
      assertThrows(ArithmeticException.class, () -> Limber.jacobi(ONE, BigInteger.valueOf(n)));
    }
  }

  @Test
  void exactDivisionRefusesAnyRemainder() {
    for (int i = 0; i < 500; i++) {
      BigInteger quotient = operands.any(8000);
      BigInteger d = operands.any(8000);
      BigInteger a = quotient.multiply(d);
      assertSameOutcome(() -> a.divide(d), () -> FastBigInteger.of(a).divideExact(d), a, d);
      BigInteger near = a.add(ONE.shiftLeft(operands.between(0, a.bitLength())));
      if (d.signum() != 0 && near.remainder(d).signum() != 0) {
        assertThrows(ArithmeticException.class, () -> Limber.divideExact(near, d), near + " " + d);
      }
    }
  }

  @Test
  void unsignedBytesHaveNoSignAndTheLengthAskedFor() {
    for (int bits = 0; bits < 140; bits++) {
      FastBigInteger x = FastBigInteger.of(operands.ofBits(bits));
      int least = (bits + 7) / 8;
      assertEquals(least, x.toUnsignedBytes().length);
      assertEquals(x, FastBigInteger.fromUnsignedBytes(x.toUnsignedBytes()));
      for (int length = least; length < least + 6; length++) {
        assertEquals(length, x.toUnsignedBytes(length).length);
        assertEquals(x, Limber.fromUnsignedBytes(x.toUnsignedBytes(length)));
      }
      Class<? extends Exception> refusal =
          bits == 0 ? IllegalArgumentException.class : ArithmeticException.class;
      assertThrows(refusal, () -> x.toUnsignedBytes(least - 1));
    }
    assertThrows(ArithmeticException.class, () -> Limber.toUnsignedBytes(ONE.negate()));
  }
}
