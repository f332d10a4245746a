package org.limber.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.benchmarks.report.Row;
import org.limber.benchmarks.report.SavedResults;
import picocli.CommandLine.TypeConversionException;

class CommandsTest {
  @Test
  void aSavedRunBecomesATableAndAChart(@TempDir Path folder) throws IOException {
    String out = folder.toString();
    assertEquals(
        0, Main.execute("run", "--quick", "modPow", "--bits=301", "--against=jdk", "--out", out));
    assertEquals(0, Main.execute("report", out));
    String page = Files.readString(folder.resolve("report.md"));
    assertTrue(page.contains("| jdk ") && page.contains("| modPow    | 301  |"), page);
    try (Stream<Path> files = Files.list(folder)) {
      Path chart = files.filter(file -> file.toString().endsWith(".png")).findAny().orElseThrow();
      assertTrue(page.contains("(" + chart.getFileName() + ")"), page);
    }
  }

  @Test
  void aSweepSavesRowsFromAnotherJvm(@TempDir Path folder) throws IOException {
    String out = "--out=" + folder;
    assertEquals(0, Main.execute("sweep", "jacobi", "--minutes=0.001", "--backend=portable", out));
    Row row = SavedResults.readFolders(List.of(folder)).get(0);
    assertEquals("jacobi on portable", row.workload() + " on " + row.setting().backend());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run modpwo",
        "run --against=gnp",
        "run --bits=5..6",
        "sweep --backend=avx",
        "sweep --jdk=nowhere",
        "sweep --minutes=0",
        "leaks modpwo",
        "leaks --bits=8"
      })
  void aChoiceThatMatchesNothingIsAUsageError(String line) {
    assertEquals(2, Main.execute(line.split(" ")));
  }

  @Test
  void aSizeWithNoOperandsIsAUsageError(@TempDir Path folder) {
    assertEquals(2, Main.execute("run", "gf2-square", "--bits=200", "--out=" + folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "[]", "[{\"params\": {\"size\": \"1\"}}]"})
  void aForeignFileIsAUsageError(String json, @TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("other.json"), json);
    assertEquals(2, Main.execute("report", folder.toString()));
  }

  @Test
  void aSizeStandsForItselfAndARangeForTheUsualSizesInIt() {
    List<Integer> usual = List.of(64, 1024, 4096);
    assertEquals(List.of(3001), Sizes.parse(" 3001").pick(usual));
    assertEquals(List.of(64, 1024), Sizes.parse("64..1024").pick(usual));
    assertEquals(List.of(1024, 4096), Sizes.parse("65..").pick(usual));
    assertEquals(List.of(64), Sizes.parse("..1023").pick(usual));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1", "-8", "2k", "9..8", "1-2", "4000000000"})
  void otherSizesAreRefused(String text) {
    assertThrows(TypeConversionException.class, () -> Sizes.parse(text));
  }
}
