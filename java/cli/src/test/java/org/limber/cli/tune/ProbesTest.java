package org.limber.cli.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.internal.tuning.Thresholds.NEVER;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.limber.cli.timing.Race;
import org.limber.internal.load.Startup;
import org.limber.internal.tuning.Threshold;
import org.limber.internal.tuning.Thresholds;

class ProbesTest {
  private static final String ROW = "mul_ntt";
  private static final Thresholds TABLE = Startup.thresholds().with(ROW, 80);

  /** A crossing whose timings are this function of the length. */
  private static Crossing modelled(IntToDoubleFunction ratio) {
    return new Crossing(
        ROW,
        new Range(1, 1000),
        (table, race, length) -> new double[] {ratio.applyAsDouble(length), 1});
  }

  @Test
  void everyThresholdHasOneProbe() {
    assertEquals(
        Startup.thresholds().rows().stream().map(Threshold::name).sorted().toList(),
        Probes.all().stream().map(Probe::name).sorted().toList());
  }

  @Test
  void everyCrossingRunsAtItsLeastLength() {
    Race race = new Race(Duration.ofNanos(1));
    for (Probe probe : Probes.all()) {
      if (probe instanceof Crossing crossing) {
        assertTrue(
            crossing.duel().time(Startup.thresholds(), race, crossing.range().from())[0] > 0);
      }
    }
  }

  @Test
  void findsTheCrossingPastAnEarlyWin() {
    Costs costs = modelled(n -> n == 10 ? 0.8 : Math.sqrt(100.0 / n)).measure(TABLE, null);
    assertEquals(100, costs.best(), 9);
    assertEquals(costs.best(), costs.improve(20));
    assertEquals(costs.best(), costs.improve(NEVER));
    assertEquals(95, costs.improve(95));
  }

  @Test
  void aBusySpellChangesNothing() {
    AtomicInteger races = new AtomicInteger();
    Crossing.Duel duel =
        (table, race, length) -> new double[] {100, races.incrementAndGet() < 20 ? 1000 : length};
    assertEquals(100, new Crossing(ROW, new Range(1, 1000), duel).measure(TABLE, null).best(), 9);
  }

  @Test
  void noiseChangesNothing() {
    Costs costs = modelled(n -> n % 3 == 0 ? 1.02 : 0.99).measure(TABLE, null);
    assertEquals(300, costs.improve(300));
    assertEquals(NEVER, costs.improve(NEVER));
  }

  @Test
  void onlyAnOptionalMethodIsSwitchedOff() {
    assertEquals(1001, modelled(n -> 1.2).measure(TABLE, null).improve(50));
    assertEquals(NEVER, modelled(n -> 1.2).optional().measure(TABLE, null).improve(50));
  }
}
