package org.limber.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.Limber;
import org.limber.testing.Jvm;
import picocli.CommandLine;
import picocli.CommandLine.Help;

class CommandsTest {
  private static final String TIME = "[\\d.]+ [num]?s";

  @TempDir Path folder;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private Help.Ansi terminal = Help.Ansi.OFF;

  private int run(Object... args) {
    CommandLine command =
        Main.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
    command.setColorScheme(Help.defaultColorScheme(terminal));
    return command.execute(Stream.of(args).map(Object::toString).toArray(String[]::new));
  }

  private static String statusInFreshJvm(String option) throws Exception {
    List<String> command = Jvm.command(Main.class, option);
    command.add("status");
    return Jvm.run(new ProcessBuilder(command));
  }

  @Test
  void statusNamesTheBackEndOrTheReason() throws Exception {
    assertEquals(0, run("status"));
    assertLinesMatch(
        Stream.of(
            "Back end: +" + Limber.status().backend(),
            "CPU features: .+",
            "Can run:.* portable",
            ">>>>"),
        out.toString().lines());
    assertLinesMatch(
        Stream.of("Back end: +jdk", "Reason: +limber.native=off", ">>>>"),
        statusInFreshJvm("-Dlimber.native=off").lines());
  }

  @Test
  void comparesEveryOperationWithTheJdk() throws Exception {
    Path csv = folder.resolve("times.csv");
    assertEquals(0, run("compare", "--bits", "1100,8", "--time", 1, "--csv", csv), err::toString);
    assertLinesMatch(
        Stream.of(
            ">>>>",
            "parse",
            " +Bits +JDK +Limber +Speed-up",
            " +8 .*",
            " +1,100 +" + TIME + " +" + TIME + " +[\\d.]+x"),
        out.toString().lines());
    List<String> lines = Files.readAllLines(csv);
    assertLinesMatch(
        List.of(
            "operation,bits,contender,nanoseconds",
            "modPow,8,JDK,\\d+\\.\\d",
            ">> 38 >>",
            "parse,1100,Limber,.*"),
        lines);
    assertEquals("", err.toString());
  }

  @Test
  void comparesEveryFamilyOfAlgorithms() {
    assertEquals(0, run("compare", "--algorithms", "--bits", 700, "--time", 1), err::toString);
    assertLinesMatch(
        Stream.of(
            ">>>>",
            "divide",
            " +Bits +KNUTH +BURNIKEL_ZIEGLER +NEWTON +Fastest",
            " +700( +" + TIME + "){3} +[A-Z_]+",
            ">>>>"),
        out.toString().lines());
  }

  @Test
  void drawsAPanelForEachTableAndShowsProgress() throws Exception {
    Path chart = folder.resolve("speeds.png");
    terminal = Help.Ansi.ON;
    assertEquals(
        0,
        run(
            "compare",
            "SQUARE",
            "modPow",
            "multiply",
            "--bits",
            40_000,
            "--time",
            1,
            "--chart",
            chart));
    assertTrue(out.toString().contains("Left out sizes over 32768 bits"), out::toString);
    assertTrue(err.toString().contains("[2/2] multiply at 40000 bits"), err::toString);
    assertEquals(2 * 900, ImageIO.read(chart.toFile()).getWidth());
  }

  @Test
  void tuneWritesAFileThatLimberReadsAndKeepsAnOldOne() throws Exception {
    Path file = folder.resolve("my thresholds");
    assertEquals(0, run("tune", "sqr_karatsuba", "root", "--time", 1, "-o", file), err::toString);
    assertLinesMatch(
        Stream.of(
            "Threshold .*", "sqr_karatsuba .*", "root_vector .*", "root_karatsuba .*", "Wrote .*"),
        out.toString().lines());
    assertTrue(statusInFreshJvm("-Dlimber.thresholds=" + file).contains(file.toString()));

    Files.writeString(file, "mine");
    assertEquals(2, run("tune", "root", "-o", file));
    assertEquals("mine", Files.readString(file));
    assertEquals(0, run("tune", "root", "--time", 1, "-o", file, "--force"));
    assertTrue(Files.readString(file).contains("\nroot_karatsuba = "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "frobnicate                       | frobnicate",
        "compare lowHalf                  | 'lowHalf' is not one of modPow",
        "compare --bits 7                 | --bits must be from 8",
        "compare modPow --bits 1000000    | to 32768",
        "compare --bits many              | 'many' is not an int",
        "compare --time 0                 | --time must be from 1",
        "compare --csv no/such/folder.csv | its folder does not exist",
        "compare --csv .                  | it is a folder",
        "compare --chart speeds.svg       | must end in .png",
        "tune mu                          | 'mu' is no threshold",
      })
  void aBadArgumentGetsOneLine(String args, String words) {
    assertEquals(2, run((Object[]) args.split(" ")));
    assertEquals(1, err.toString().lines().count());
    assertTrue(err.toString().contains(words), err::toString);
    assertEquals("", out.toString());
  }

  @Test
  void anErrorDoesNotPassOnControlCharacters() {
    assertEquals(2, run("compare", "a\n\033[2Jb"));
    assertFalse(err.toString().strip().chars().anyMatch(Character::isISOControl), err::toString);
  }
}
