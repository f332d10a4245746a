package org.limber.benchmarks.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.limber.benchmarks.timing.Pace.Schedule;
import org.limber.benchmarks.workload.Call;
import org.limber.benchmarks.workload.Call.Unread;

class TimingTest {
  @Test
  void slowCallsGetFewerAndLongerTurns() {
    assertEquals(new Schedule(0, 6, 24, 3_000_000), Pace.QUICK.schedule(List.of(20L, 900_000L)));
    assertEquals(
        new Schedule(0, 0, 3, 24_000_000), Pace.QUICK.schedule(List.of(20L, 900_000_000L)));
  }

  @Test
  void resultsAgreeWhateverTheirForm() {
    Unread unread = () -> List.of(3, 1);
    Map<String, Call[]> calls =
        Map.of("java", new Call[] {() -> new Integer[] {3, 1}}, "peer", new Call[] {() -> unread});
    assertEquals(calls.keySet(), Rehearsal.run(calls).keySet());
  }

  @Test
  void aWrongResultNamesWhoDisagrees() {
    Call[] right = {() -> 1};
    Map<String, Call[]> calls = Map.of("jdk", right, "gmp", right, "limber", new Call[] {() -> 2});
    String message =
        assertThrows(IllegalStateException.class, () -> Rehearsal.run(calls)).getMessage();
    assertTrue(message.matches(".*(jdk = gmp|gmp = jdk).*") && message.contains("limber"), message);
  }
}
