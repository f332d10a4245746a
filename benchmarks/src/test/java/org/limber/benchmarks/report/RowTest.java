package org.limber.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.peers.Peers.OPENSSL;
import static org.limber.measure.Contender.JDK;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.benchmarks.report.Row.Setting;
import org.limber.benchmarks.report.Row.Verdict;
import org.limber.measure.Floor;

class RowTest {
  private static final Floor THRICE_THE_PEERS = Floor.onIfma(3, GMP, OPENSSL);

  private static Row row(Map<String, Double> nanos, Floor... floors) {
    return new Row(
        new Setting("cpu", "ifma", "25", Row.Condition.ONE_THREAD),
        "modPow",
        2048,
        nanos,
        List.of(floors));
  }

  @Test
  void aFloorIsJudgedAgainstTheFastestRivalThatItNames() {
    Row row =
        row(Map.of("limber", 100.0, "gmp", 400.0, "openssl", 270.0, "jdk", 50.0), THRICE_THE_PEERS);
    assertEquals(4, row.ratio("gmp"));
    assertEquals(0.9, row.margin().orElseThrow(), 1e-9);
    assertEquals(Verdict.SHORT, row.verdict());
  }

  @Test
  void everyFloorMustHold() {
    Map<String, Double> nanos = Map.of("limber", 100.0, "gmp", 300.0, "jdk", 199.0);
    assertEquals(Verdict.HOLDS, row(nanos, Floor.onIfma(3, GMP)).verdict());
    assertEquals(Verdict.SHORT, row(nanos, Floor.onIfma(3, GMP), Floor.onIfma(2, JDK)).verdict());
    assertEquals(Verdict.NO_FLOOR, row(nanos).verdict());
  }

  @Test
  void aFloorNeverHoldsWithoutAllItsRivals() {
    Row alone = row(Map.of("limber", 1.0), THRICE_THE_PEERS);
    assertTrue(alone.margin().isEmpty());
    assertEquals(Verdict.INCOMPLETE, alone.verdict());
    assertEquals(
        Verdict.INCOMPLETE, row(Map.of("limber", 1.0, "gmp", 9.0), THRICE_THE_PEERS).verdict());
    assertEquals(Verdict.SHORT, row(Map.of("limber", 1.0, "gmp", 2.0), THRICE_THE_PEERS).verdict());
  }

  @ParameterizedTest
  @CsvSource({"25, 10, HOLDS", "25.1, 10, SHORT", "1149, 1000, HOLDS", "1151, 1000, SHORT"})
  void neverSlowerAllowsTheLargerOfItsTwoBounds(double limber, double jdk, Verdict expected) {
    assertEquals(expected, row(Map.of("limber", limber, "jdk", jdk), Floor.NEVER_SLOWER).verdict());
  }

  @Test
  void theTypicalTimeIgnoresDisturbedTurnsAndOneLuckyTurn() {
    assertEquals(100, Row.typical(900, 101, 60, 100, 5000, 102, 300, 700));
    assertEquals(7, Row.typical(7));
  }
}
