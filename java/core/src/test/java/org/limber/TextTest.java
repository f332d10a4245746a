package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

@EveryBackend
@AlsoWithoutNative
class TextTest {
  private final Operands operands = new Operands();

  @Test
  void parsesWhatTheJdkWrites() {
    for (int i = 0; i < 700; i++) {
      int radix = 2 + i % 35;
      String digits =
          "0".repeat(i % 3 == 0 ? operands.between(1, 90) : 0)
              + operands.positive(6000).toString(radix);
      check(
          new String[] {"", "+", "-"}[operands.between(0, 2)]
              + (i % 2 == 0 ? digits : digits.toUpperCase(Locale.ROOT)),
          radix);
    }
  }

  @Test
  void followsTheJdkOnOddText() {
    String[] texts = {
      "",
      "+",
      "-",
      "+5",
      "-0",
      "--1",
      "+-1",
      "1-2",
      "1+",
      "1 2",
      " 1",
      "1\n",
      "1_0",
      "0x1f",
      "1.0",
      "\u0661\u0662",
      "\uff11\uff21",
      "\ud835\udfd8",
      "1\u0000",
      "\u0131"
    };
    for (int radix : new int[] {Integer.MIN_VALUE, 0, 1, 2, 10, 16, 36, 37, 64}) {
      check(null, radix);
      for (String text : texts) {
        for (String padding : new String[] {"", "0".repeat(1100), "1".repeat(1100)}) {
          check(text + padding, radix);
          check(padding + text, radix);
        }
      }
    }
  }

  @Test
  void findsOneBadCharacterAnywhereInLongText() {
    String bad = "/:@[`{ +-\u0000\u00b2\u00ff\u0130\u0663z";
    for (int i = 0; i < 600; i++) {
      int radix = i % 2 == 0 ? 10 : operands.between(2, 36);
      StringBuilder text = new StringBuilder(operands.positive(9000).toString(radix));
      text.setCharAt(
          operands.between(0, text.length() - 1),
          bad.charAt(operands.between(0, bad.length() - 1)));
      check(text.toString(), radix);
    }
  }

  /** The JDK would take hours to reach this fault. */
  @Test
  void refusesAFaultAtTheEndOfHugeText() {
    String huge = "7".repeat(20_000_000) + "x";
    assertSameOutcome(
        () -> new BigInteger(huge.substring(huge.length() - 90)), () -> Limber.parse(huge));
  }

  @Test
  void writesAndReadsEveryRadix() {
    for (int i = 0; i < 630; i++) {
      int radix = 2 + i % 63;
      BigInteger power = BigInteger.valueOf(radix).pow(operands.length(300));
      BigInteger x = i % 5 == 0 ? power.subtract(BigInteger.valueOf(i % 2)) : operands.any(3000);
      String text = FastBigInteger.of(x).toText(radix);
      assertEquals(x, TextReference.parse(text, radix), text);
      assertFalse(text.matches("-?0.+|-0"), text);
      assertEquals(x, FastBigInteger.fromText(text, radix), text);
    }
  }

  @Test
  void plusIsADigitOnlyInTheLastTwoRadixes() {
    assertEquals(BigInteger.valueOf(61), Limber.fromText("+z", 62));
    assertEquals(BigInteger.valueOf(62 * 63 + 10), Limber.fromText("+A", 63));
    assertEquals(BigInteger.valueOf(-(62 * 64 + 63)), Limber.fromText("-+/", 64));
    assertEquals("+", Limber.toText(BigInteger.valueOf(62), 63));
  }

  @Test
  void namesWhatIsWrongAboveRadix36() {
    for (String text : new String[] {"", "-", "+", "1-1", "b", "1 ", "\u0661", "/"}) {
      assertThrows(NumberFormatException.class, () -> Limber.fromText(text, 37), text);
    }
    String message =
        assertThrows(NumberFormatException.class, () -> Limber.fromText("1".repeat(500) + "/1", 63))
            .getMessage();
    assertTrue(message.contains("'/' at index 500"), message);
    for (int radix : new int[] {-1, 1, 65}) {
      assertThrows(NumberFormatException.class, () -> Limber.toText(BigInteger.TEN, radix));
      assertThrows(NumberFormatException.class, () -> Limber.fromText("0", radix));
    }
  }

  private static void check(String text, int radix) {
    assertSameOutcome(
        () -> new BigInteger(text, radix), () -> new FastBigInteger(text, radix), text, radix);
    assertSameOutcome(
        () -> new BigInteger(text, radix), () -> FastBigInteger.parse(text, radix), text, radix);
    if (radix == 10) {
      assertSameOutcome(() -> new BigInteger(text), () -> new FastBigInteger(text), text);
      assertSameOutcome(() -> new BigInteger(text), () -> FastBigInteger.parse(text), text);
    }
  }
}
