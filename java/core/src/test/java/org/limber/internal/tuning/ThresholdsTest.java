package org.limber.internal.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.internal.load.Startup;
import org.limber.testing.EveryBackend;

/** The files that {@code limber.thresholds} names. */
class ThresholdsTest {
  private final Thresholds inForce = Startup.thresholds();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mul_ntt=77\nnative_gcd=never",
        "\ufeff# Tuned\r\n\r\n  MUL_NTT =\u00a077 \r\nnative_gcd:\tNever\r\n",
        "mul_ntt 77\rnative_gcd 2147483647\r"
      })
  void readsAFileHoweverItWasSaved(String text) throws IOException {
    assertEquals(
        inForce.with("mul_ntt", 77).with("native_gcd", Thresholds.NEVER).rows(), read(text).rows());
  }

  @Test
  void allStandsForTheRowsThatAreNotNamed() throws IOException {
    for (Threshold row : read("mul_ntt = 77\nall = minimum").rows()) {
      assertEquals(row.name().equals("mul_ntt") ? 77 : row.minimum(), row.value());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "mul_nt = 77 | 'mul_nt' is no threshold",
        "mul_ntt = 1,000 | mul_ntt = 1,000 is not",
        "mul_ntt = 4294967297 | mul_ntt = 4294967297 is not",
        "mul_ntt | mul_ntt =  is not",
        "mul_toom3 = 1 | mul_toom3 = 1 is below the minimum"
      })
  void namesABadEntry(String text, String message) {
    assertRefused(text.getBytes(StandardCharsets.UTF_8), message);
  }

  @Test
  void namesABadFile() {
    assertRefused("mul_ntt = 77".getBytes(StandardCharsets.UTF_16), "UTF-8");
    assertRefused("mul_ntt = 77".getBytes(StandardCharsets.UTF_16LE), "UTF-8");
    assertRefused("#".repeat(70_000).getBytes(StandardCharsets.UTF_8), "more than 65536 bytes");
  }

  @Test
  @EveryBackend
  void theSettingPutsItsFileInForce() {
    boolean smallest = inForce.rows().stream().allMatch(row -> row.value() == row.minimum());
    assertEquals(
        System.getProperty("limber.thresholds", "").endsWith("tiny-thresholds.properties"),
        smallest);
  }

  private Thresholds read(String text) throws IOException {
    return inForce.withFile(Files.writeString(folder.resolve("table"), text));
  }

  private void assertRefused(byte[] content, String part) {
    String message =
        assertThrows(
                BadSettingException.class,
                () -> inForce.withFile(Files.write(folder.resolve("table"), content)))
            .getMessage();
    assertTrue(message.contains(part) && message.contains(folder.toString()), message);
  }
}
