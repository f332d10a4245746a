package org.limber.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.limber.benchmarks.report.Row.Condition;
import org.limber.benchmarks.report.Row.Setting;
import org.limber.measure.Floor;

class RankingTest {
  private static final Setting WARM = new Setting("Zen", "adx", "25", Condition.ONE_THREAD);
  private static final Row COLD =
      new Row(
          new Setting("Zen", "adx", "17", Condition.FIRST_CALL),
          "gcd",
          99,
          Map.of("limber", 3e7, "jdk", 1e5),
          List.of());

  private static Row row(int bits, double limber, double jdk) {
    return new Row(
        WARM, "gcd", bits, Map.of("limber", limber, "jdk", jdk), List.of(Floor.NEVER_SLOWER));
  }

  private static List<String> sizesUnder(String title, String page) {
    String table = page.substring(page.indexOf(title)).split("\n\n")[1];
    return table.lines().skip(2).map(line -> line.split("\\|")[2].strip()).toList();
  }

  @Test
  void theWorstRowsComeFirstAndFirstCallsStandApart() {
    String page =
        Ranking.markdown(List.of(row(10, 20, 10), row(200, 900, 600), row(300, 500, 900), COLD));
    assertTrue(page.startsWith("4 rows: 1 short of a floor, and 0 with"), page);
    assertEquals(List.of("200", "10", "300"), sizesUnder("Lowest margins", page));
    assertEquals(List.of("10", "200", "300"), sizesUnder("Lowest ratios", page));
    assertEquals(List.of("200", "300"), sizesUnder("Slower than a larger size", page));
    assertEquals(List.of("99"), sizesUnder("Slowest first calls", page));
  }

  @Test
  void aRatioNamesItsRivalWhichNeedNotBeThatOfTheFloor() {
    Map<String, Double> nanos = Map.of("limber", 100.0, "jdk", 900.0, "gmp", 50.0);
    String page =
        Ranking.markdown(List.of(new Row(WARM, "gcd", 99, nanos, List.of(Floor.NEVER_SLOWER))));
    assertTrue(page.contains("| 0.50x gmp  | never slower |"), page);
  }

  @Test
  void aFloorThatCouldNotBeJudgedIsCounted() {
    Row alone = new Row(WARM, "gcd", 10, Map.of("limber", 20.0), List.of(Floor.NEVER_SLOWER));
    assertEquals(
        "2 rows: 0 short of a floor, and 1 with a floor whose rival was not timed.",
        Ranking.markdown(List.of(alone, row(20, 20, 30))).lines().findFirst().orElseThrow());
  }

  @Test
  void aSavedFirstCallComesBackWithNoFloor(@TempDir Path folder) throws IOException {
    SavedResults.writeFirstCall(COLD, folder.resolve("row.json"));
    assertEquals(List.of(COLD), SavedResults.readFolders(List.of(folder)));
  }
}
