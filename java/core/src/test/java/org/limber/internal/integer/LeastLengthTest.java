package org.limber.internal.integer;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.limber.Limber;
import org.limber.internal.load.Startup;
import org.limber.testing.Operands;

/** Lengths are exact on both sides of a power of two, however near to it the result is. */
class LeastLengthTest {
  private final Random random = new Operands().random();

  @BeforeAll
  static void start() {
    Startup.requireNative();
  }

  @Test
  void products() {
    for (int bits = 2; bits < 30_000; bits += 1 + random.nextInt(bits)) {
      BigInteger a = new BigInteger(bits, random).setBit(bits);
      for (BigInteger b : around(ONE.shiftLeft(3 * bits).divide(a))) {
        assertEquals(a.multiply(b).bitLength(), LeastLength.ofProduct(a, b), bits + " bits");
      }
    }
  }

  @Test
  void powers() {
    for (int bits = 8; bits < 3000; bits += 1 + random.nextInt(bits)) {
      int exponent = 2 + random.nextInt(90);
      BigInteger edge = ONE.shiftLeft(bits * exponent + random.nextInt(exponent));
      for (BigInteger a : around(Limber.root(edge, exponent))) {
        assertEquals(a.pow(exponent).bitLength(), LeastLength.ofPower(a, exponent), bits + " bits");
      }
    }
    // 10^646,456,992 is the last power of ten that a BigInteger holds.
    assertEquals(2_147_483_644L, LeastLength.ofPower(BigInteger.TEN, 646_456_992));
    assertEquals(2_147_483_648L, LeastLength.ofPower(BigInteger.TEN, 646_456_993));
  }

  @Test
  void digits() {
    for (int radix = 2; radix <= Radix.MAX; radix++) {
      for (BigInteger a : around(ONE.shiftLeft(2 + random.nextInt(20_000)))) {
        byte[] text = ("-" + Text.format(a, radix)).getBytes(StandardCharsets.ISO_8859_1);
        assertEquals(a.bitLength(), LeastLength.ofDigits(text, 1, radix), "radix " + radix);
      }
    }
  }

  private static List<BigInteger> around(BigInteger x) {
    return List.of(x.subtract(ONE), x, x.add(ONE));
  }
}
