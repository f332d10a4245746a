package org.limber.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.limber.measure.Call.Unread;

class AgreementTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);

  @Test
  void resultsAgreeWhateverTheirForm() {
    Unread unread = () -> List.of(3, 1);
    Map<String, Call[]> calls =
        Map.of("java", new Call[] {() -> new Integer[] {3, 1}}, "peer", new Call[] {() -> unread});
    assertEquals(calls.keySet(), Agreement.check(calls, 8, AMPLE).keySet());
  }

  @Test
  void aWrongResultNamesWhoDisagrees() {
    Call[] right = {() -> new int[] {1}};
    Map<String, Call[]> calls =
        new TreeMap<>(
            Map.of("jdk", right, "gmp", right, "limber", new Call[] {() -> new int[] {2}}));
    assertEquals(
        "The results differ at 100 bits: gmp = jdk / limber",
        assertThrows(IllegalStateException.class, () -> Agreement.check(calls, 100, AMPLE))
            .getMessage());
  }
}
