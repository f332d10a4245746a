package org.limber.benchmarks.sweep;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.limber.benchmarks.sweep.SizeDraw.Pick;
import org.limber.measure.Call;
import org.limber.measure.Draw;
import org.limber.measure.Workload;

class SizeDrawTest {
  private static Call taking(double nanos) {
    return new Call() {
      @Override
      public Object run() {
        return 0;
      }

      @Override
      public long nanos() {
        return (long) nanos;
      }
    };
  }

  private static List<Pick> picks(Workload<?> workload) {
    SizeDraw draw = new SizeDraw(workload, 1e9);
    Random random = new Random(1);
    return Stream.generate(() -> draw.next(random)).limit(500).toList();
  }

  private static int largest(List<Pick> picks, String contender) {
    return picks.stream()
        .filter(pick -> pick.contenders().contains(contender))
        .mapToInt(Pick::bits)
        .max()
        .orElseThrow();
  }

  @Test
  void aSlowRivalSitsOutWhileLimberGoesOnToTenMillionBits() {
    List<Pick> picks =
        picks(
            Workload.atAnySize("x", Draw::bits)
                .by(LIMBER, bits -> taking(bits))
                .by(JDK, bits -> taking(Math.pow(bits, 3))));
    assertEquals(8, picks.stream().mapToInt(Pick::bits).min().orElseThrow());
    assertEquals(9_500_000, largest(picks, "limber"), 500_000);
    assertEquals(900, largest(picks, "jdk"), 101);
  }

  @Test
  void sizesStopWhereLimberPassesTheLimit() {
    List<Pick> picks =
        picks(Workload.atAnySize("x", Draw::bits).by(LIMBER, bits -> taking(Math.pow(bits, 3))));
    assertTrue(picks.stream().allMatch(pick -> pick.contenders().contains("limber")));
    assertEquals(900, largest(picks, "limber"), 101);
  }

  @Test
  void aWorkloadOfFixedSizesKeepsToThem() {
    List<Pick> picks =
        picks(Workload.of("x", Draw::bits).at(3072, 2048).by(LIMBER, bits -> taking(1)));
    assertEquals(Set.of(2048, 3072), picks.stream().map(Pick::bits).collect(toSet()));
  }
}
