package org.limber.benchmarks.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.limber.benchmarks.timing.Pace.Schedule;

class TimingTest {
  @Test
  void slowCallsGetFewerAndLongerTurns() {
    assertEquals(new Schedule(0, 6, 24, 3_000_000), Pace.QUICK.schedule(List.of(20L, 900_000L)));
    assertEquals(
        new Schedule(0, 0, 3, 24_000_000), Pace.QUICK.schedule(List.of(20L, 900_000_000L)));
  }
}
