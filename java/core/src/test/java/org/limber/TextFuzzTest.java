package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.limber.testing.Oracle.assertSameOutcome;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import java.math.BigInteger;

class TextFuzzTest {
  @FuzzTest
  void parsesAsTheReferenceDoes(FuzzedDataProvider data) {
    int radix = data.consumeInt(0, 66);
    // A run of good digits makes short inputs reach the paths for long text.
    String text =
        data.consumeString(8)
            + "10".repeat(data.consumeInt(0, 800))
            + data.consumeRemainingAsString();
    assertSameOutcome(
        () -> new BigInteger(text, radix), () -> new FastBigInteger(text, radix), text, radix);

    BigInteger value;
    try {
      value = Limber.fromText(text, radix);
    } catch (NumberFormatException e) {
      value = null;
    }
    assertEquals(TextReference.parse(text, radix), value);
    if (value != null) {
      assertEquals(value, TextReference.parse(Limber.toText(value, radix), radix));
    }
  }
}
