package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.BinaryField.AES;
import static org.limber.BinaryField.GCM;
import static org.limber.Failures.assertFails;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.modes.gcm.GCMUtil;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECFieldElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

@EveryBackend
class BinaryFieldTest {
  private final Operands operands = new Operands();

  static Stream<BinaryField> nist() {
    return Stream.of(
        BinaryField.NIST_163,
        BinaryField.NIST_233,
        BinaryField.NIST_283,
        BinaryField.NIST_409,
        BinaryField.NIST_571);
  }

  static Stream<BinaryField> others() {
    return Stream.of(
        BinaryField.ofExponents(1),
        BinaryField.ofExponents(1, 0),
        BinaryField.ofExponents(2, 1, 0),
        AES,
        BinaryField.ofExponents(32, 7, 3, 2, 0),
        BinaryField.ofExponents(64, 4, 3, 1, 0),
        GCM,
        BinaryField.ofExponents(128, 127, 126, 121, 0),
        BinaryField.of(Operands.ones(509)),
        BinaryField.ofExponents(1279, 216, 0));
  }

  private BigInteger element(BinaryField field) {
    return operands.below(ONE.shiftLeft(field.degree()));
  }

  @ParameterizedTest
  @MethodSource("nist")
  void agreesWithBouncyCastle(BinaryField field) {
    ECCurve curve = CustomNamedCurves.getByName("B-" + field.degree()).getCurve();
    for (int round = 0; round < 150; round++) {
      BigInteger a = element(field);
      BigInteger b = element(field);
      ECFieldElement.AbstractF2m x = (ECFieldElement.AbstractF2m) curve.fromBigInteger(a);
      ECFieldElement y = curve.fromBigInteger(b);
      assertEquals(x.add(y).toBigInteger(), field.add(a, b));
      assertEquals(x.multiply(y).toBigInteger(), field.multiply(a, b));
      assertEquals(x.square().toBigInteger(), field.square(a));
      assertEquals(x.sqrt().toBigInteger(), field.sqrt(a));
      assertEquals(x.trace(), field.trace(a));
      assertEquals(
          x.squarePow(round).multiply(x).toBigInteger(),
          field.pow(a, ONE.shiftLeft(round).add(ONE)));
      if (a.signum() != 0) {
        assertEquals(x.invert().toBigInteger(), field.inverse(a));
      }
    }
  }

  @ParameterizedTest
  @MethodSource({"nist", "others"})
  void keepsTheFieldLaws(BinaryField field) {
    BigInteger order = Operands.ones(field.degree());
    for (int round = 0; round < 20; round++) {
      BigInteger a = element(field);
      BigInteger b = element(field);
      BigInteger c = element(field);
      BigInteger ab = field.multiply(a, b);
      assertEquals(ab, field.multiply(b, a));
      assertEquals(field.multiply(ab, c), field.multiply(a, field.multiply(b, c)));
      assertEquals(ab.xor(field.multiply(a, c)), field.multiply(a, field.add(b, c)));
      assertEquals(a, field.square(field.sqrt(a)));
      assertEquals(field.trace(a) ^ field.trace(b), field.trace(a.xor(field.square(b))));
      assertEquals(ONE, field.pow(a, ZERO));
      if (a.signum() != 0) {
        assertEquals(b, field.multiply(ab, field.inverse(a)));
        BigInteger exponent = operands.any(2 * field.degree());
        assertEquals(field.pow(a, exponent.mod(order)), field.pow(a, exponent));
      }
    }
    assertEquals(field.degree() % 2, field.trace(ONE));
  }

  @Test
  void multipliesAsFips197Does() {
    assertEquals(
        BigInteger.valueOf(0xc1), AES.multiply(BigInteger.valueOf(0x57), BigInteger.valueOf(0x83)));
  }

  @Test
  void multipliesAsGcmDoes() {
    for (int round = 0; round < 100; round++) {
      BigInteger a = element(GCM);
      BigInteger b = element(GCM);
      byte[] product = block(a);
      GCMUtil.multiply(product, block(b));
      assertEquals(new BigInteger(product), new BigInteger(block(GCM.multiply(a, b))));
    }
  }

  private static byte[] block(BigInteger element) {
    byte[] block = new byte[16];
    for (int i = 0; i < 128; i++) {
      block[i / 8] |= (byte) (element.testBit(i) ? 0x80 >> i % 8 : 0);
    }
    return block;
  }

  @Test
  void refusesReduciblePolynomials() {
    assertRefused("x^8 + x^4 + x^3 + 1 is reducible", () -> BinaryField.ofExponents(8, 4, 3, 0));
    assertRefused("x^2 + x is reducible", () -> BinaryField.ofExponents(2, 1));
    // With two factors of degree 233, x^(2^466) is x all the same. Unlike degrees hide from every
    // gcd.
    BinaryField wide = BinaryField.ofExponents(1279, 216, 0);
    BigInteger first = BinaryField.NIST_233.polynomial();
    for (BinaryField second :
        List.of(BinaryField.ofExponents(233, 159, 0), BinaryField.NIST_163, BinaryField.NIST_233)) {
      assertTrue(BinaryField.isIrreducible(second.polynomial()));
      assertFalse(BinaryField.isIrreducible(wide.multiply(first, second.polynomial())));
    }
  }

  @Test
  void refusesWhatIsNoPolynomial() {
    assertRefused("degree must be from 1", () -> BinaryField.of(ZERO));
    assertRefused("degree must be from 1", () -> BinaryField.of(ONE));
    assertRefused(
        "degree must be from 1", () -> BinaryField.of(ONE.setBit(BinaryField.MAX_DEGREE + 1)));
    assertRefused("negative", () -> BinaryField.of(AES.polynomial().negate()));
    assertRefused("4 is repeated", () -> BinaryField.ofExponents(8, 4, 4, 0));
    assertRefused("is not from 0", () -> BinaryField.ofExponents(Integer.MAX_VALUE, 0));
  }

  @ParameterizedTest
  @MethodSource("others")
  void refusesWhatIsNoElement(BinaryField field) {
    List<Consumer<BigInteger>> uses =
        List.of(
            x -> field.add(x, ONE),
            x -> field.add(ONE, x),
            x -> field.multiply(x, ONE),
            x -> field.multiply(ONE, x),
            x -> field.pow(x, TWO),
            field::square,
            field::sqrt,
            field::inverse,
            field::trace);
    for (Consumer<BigInteger> use : uses) {
      assertRefused("is negative", () -> use.accept(ONE.negate()));
      for (int bits : new int[] {field.degree() + 1, field.degree() + 33}) {
        assertRefused("has " + bits + " bits", () -> use.accept(ONE.shiftLeft(bits - 1)));
      }
    }
    assertThrows(ArithmeticException.class, () -> field.inverse(ZERO));
    assertThrows(ArithmeticException.class, () -> field.pow(ZERO, ONE.negate()));
  }

  @Test
  void isAValue() {
    assertEquals(AES, BinaryField.of(BigInteger.valueOf(0x11b)));
    assertEquals(AES.hashCode(), BinaryField.ofExponents(0, 1, 3, 4, 8).hashCode());
    assertNotEquals(AES, GCM);
    assertEquals("GF(2^8) modulo x^8 + x^4 + x^3 + x + 1", AES.toString());
  }

  private static void assertRefused(String words, Executable call) {
    assertFails(IllegalArgumentException.class, words, call);
  }
}
