package org.limber;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.Failures.assertFails;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

class SquareRootTest {
  private final Operands operands = new Operands();

  @Test
  void smallModuliNeverGetAWrongRoot() {
    for (int m = 1; m <= 130; m++) {
      Modulus modulus = Modulus.of(BigInteger.valueOf(m));
      boolean prime = modulus.value().isProbablePrime(50);
      for (int a = 0; a < m; a++) {
        int least = 0;
        while (least < m && least * least % m != a) {
          least++;
        }
        try {
          int root = modulus.sqrt(BigInteger.valueOf(a)).intValueExact();
          assertEquals(a, root * root % m, "modulo " + m);
          assertTrue(!prime || root == least, a + " modulo " + m);
        } catch (ArithmeticException e) {
          boolean rightly =
              e.getMessage().contains("not a square")
                  ? least == m
                  : !prime && e.getMessage().contains("not prime");
          assertTrue(rightly, a + " modulo " + m + ": " + e);
        }
      }
    }
  }

  @Test
  @EveryBackend
  void findsTheSmallerRootHoweverManyTwosDividePMinusOne() {
    for (int twos : new int[] {1, 2, 3, 4, 32, 96, 300}) {
      BigInteger p = operands.odd(60).shiftLeft(twos).add(ONE);
      while (!Limber.isProbablePrime(p, 40)) {
        p = p.add(ONE.shiftLeft(twos + 1));
      }
      Modulus modulus = Modulus.of(p);
      for (int i = 0; i < 8; i++) {
        BigInteger x = operands.below(p);
        assertEquals(x.min(p.subtract(x)), modulus.sqrt(x.pow(2).subtract(p)));
        if (x.modPow(p.shiftRight(1), p).compareTo(ONE) > 0) {
          assertFails(ArithmeticException.class, "not a square", () -> modulus.sqrt(x));
        }
      }
    }
  }

  @Test
  void largeCompositesEndWithAnError() {
    BigInteger p = Operands.ones(521);
    for (BigInteger m :
        List.of(p.pow(2), p.multiply(Operands.ones(127)), p.shiftLeft(1), p.pow(3))) {
      BigInteger square = new BigInteger(500, operands.random()).pow(2);
      assertFails(ArithmeticException.class, "not prime", () -> Modulus.of(m).sqrt(square));
    }
  }
}
