package org.limber.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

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
    assertEquals("4 rows, 1 short of a floor.", page.lines().findFirst().orElseThrow());
    assertEquals(List.of("200", "10", "300"), sizesUnder("Lowest margins", page));
    assertEquals(List.of("10", "200", "300"), sizesUnder("Lowest ratios", page));
    assertEquals(List.of("200", "300"), sizesUnder("Slower than a larger size", page));
    assertEquals(List.of("99"), sizesUnder("Slowest first calls", page));
  }

  @Test
  void aSavedFirstCallComesBackWithNoFloor(@TempDir Path folder) throws IOException {
    SavedResults.writeFirstCall(COLD, folder.resolve("row.json"));
    assertEquals(List.of(COLD), SavedResults.readFolders(List.of(folder)));
  }
}
