package org.limber.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.limber.benchmarks.peers.Peers.GMP;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.benchmarks.report.Row.Setting;
import org.limber.measure.Floor;

class TablesTest {
  private static Row row(String backend, int bits, Map<String, Double> nanos, Floor... floors) {
    return new Row(
        new Setting("Zen", backend, "25", Row.Condition.ONE_THREAD),
        "gcd",
        bits,
        nanos,
        List.of(floors));
  }

  private static final Floor TWICE = Floor.onIfma(2, GMP).aimingAt(3);
  private static final List<Row> ROWS =
      List.of(
          row("ifma", 64, Map.of("limber", 50.0, "jdk", 601.0), Floor.NEVER_SLOWER),
          row("adx", 64, Map.of("limber", 70.0)),
          row("ifma", 2100, Map.of("limber", 1000.0, "gmp", 1999.0), TWICE),
          row("ifma", 9000, Map.of("limber", 4e6, "gmp", 2e6), TWICE),
          row("ifma", 30_000, Map.of("limber", 2e9), TWICE));

  @Test
  void eachSettingGetsATableOfTimesAndRatios() {
    assertEquals(
        """
        ## Zen, back end ifma, JDK 25

        | Operation | Bits   | Limber  | jdk            | gmp             | vs fastest |
        | --------- | ------ | ------- | -------------- | --------------- | ---------- |
        | gcd       | 64     | 50.0 ns | 601 ns (12.0x) |                 | 12.0x      |
        | gcd       | 2,100  | 1.00 us |                | 2.00 us (2.00x) | 2.00x      |
        | gcd       | 9,000  | 4.00 ms |                | 2.00 ms (0.50x) | 0.50x      |
        | gcd       | 30,000 | 2.00 s  |                |                 |            |

        In brackets: how many times as fast as that rival Limber is.

        ## Zen, back end adx, JDK 25

        | Operation | Bits | Limber  |
        | --------- | ---- | ------- |
        | gcd       | 64   | 70.0 ns |
        """,
        Tables.markdown(ROWS, false));
  }

  @Test
  void floorsComeOnRequestWithTheShortRowsWorstFirst() {
    assertLinesMatch(
        Stream.of(
            ">> 4 >>",
            ".*" + Pattern.quote("| never slower     | 13.82  | holds           |"),
            ".*" + Pattern.quote("| 2x gmp (goal 3x) | 0.99   | **SHORT**       |"),
            ".*" + Pattern.quote("| 2x gmp (goal 3x) | 0.25   | **SHORT**       |"),
            ".*" + Pattern.quote("| 2x gmp (goal 3x) |        | rival not timed |"),
            ">>>>",
            "- gcd, 9,000 bits: 0.25",
            "- gcd, 2,100 bits: 0.99",
            ">>>>"),
        Tables.markdown(ROWS, true).lines());
  }

  @ParameterizedTest
  @CsvSource({"3.456, 3.46 ns", "999.4, 999 ns", "999.6, 1.00 us", "12345678, 12.3 ms"})
  void timesHaveThreeDigits(double nanos, String expected) {
    assertEquals("gcd, 9 bits: " + expected, Tables.line(row("adx", 9, Map.of("limber", nanos))));
  }
}
