package org.limber.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.limber.benchmarks.peers.Peers.GMP;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.benchmarks.report.Row.Setting;
import org.limber.benchmarks.workload.Floor;

class TablesTest {
  private static Row row(String backend, int bits, Map<String, Double> nanos, Floor... floors) {
    return new Row(
        new Setting("Zen", backend, "25", Row.Condition.ONE_THREAD),
        "gcd",
        bits,
        nanos,
        List.of(floors));
  }

  @Test
  void eachSettingGetsATableWithItsShortRowsListedWorstFirst() {
    Floor twice = Floor.onIfma(2, GMP);
    List<Row> rows =
        List.of(
            row("ifma", 64, Map.of("limber", 50.0, "jdk", 601.0), Floor.NEVER_SLOWER),
            row("adx", 64, Map.of("limber", 70.0)),
            row("ifma", 2100, Map.of("limber", 1000.0, "gmp", 1999.0), twice),
            row("ifma", 9000, Map.of("limber", 4e6, "gmp", 2e6), twice),
            row("ifma", 30_000, Map.of("limber", 2e9), twice));
    assertEquals(
        """
        ## Zen, back end ifma, JDK 25

        | Operation | Bits   | Limber  | vs jdk | vs gmp | vs fastest | Floor        | Margin | Verdict           |
        | --------- | ------ | ------- | ------ | ------ | ---------- | ------------ | ------ | ----------------- |
        | gcd       | 64     | 50.0 ns | 12.0x  |        | 12.0x      | never slower | 13.82  | holds             |
        | gcd       | 2,100  | 1.00 us |        | 2.00x  | 2.00x      | 2x gmp       | 0.99   | **SHORT**         |
        | gcd       | 9,000  | 4.00 ms |        | 0.50x  | 0.50x      | 2x gmp       | 0.25   | **SHORT** (worst) |
        | gcd       | 30,000 | 2.00 s  |        |        |            | 2x gmp       |        | rival not timed   |

        Short of a floor, worst margin first:

        - gcd, 9,000 bits: 0.25
        - gcd, 2,100 bits: 0.99

        ## Zen, back end adx, JDK 25

        | Operation | Bits | Limber  | vs fastest | Floor | Margin | Verdict |
        | --------- | ---- | ------- | ---------- | ----- | ------ | ------- |
        | gcd       | 64   | 70.0 ns |            |       |        |         |
        """,
        Tables.markdown(rows));
  }

  @ParameterizedTest
  @CsvSource({"3.456, 3.46 ns", "999.4, 999 ns", "999.6, 1.00 us", "12345678, 12.3 ms"})
  void timesHaveThreeDigits(double nanos, String expected) {
    assertEquals("gcd, 9 bits: " + expected, Tables.line(row("adx", 9, Map.of("limber", nanos))));
  }
}
