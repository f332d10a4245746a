package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.testing.Jvm;

/** Starting native code in fresh JVMs, under each setting and each obstacle. */
class LoadingTest {
  private static final String WARNING = "no protection against timing attacks";
  private static final String LIBRARY = System.mapLibraryName("limber");

  @TempDir Path folder;

  @Test
  void startsQuietlyAndLeavesNoFile() throws Exception {
    String output =
        report(
            "-Djava.io.tmpdir=" + folder, "-Dlimber.native=require", "-Dlimber.backend= Portable");
    assertEquals(List.of("native (portable)", Report.RIGHT), output.lines().toList());
    assertEquals(Set.of(), names(folder));
  }

  @Test
  void offIsQuiet() throws Exception {
    assertEquals(
        List.of("jdk (limber.native=off)", Report.RIGHT),
        report("-Dlimber.native=OFF").lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-Dlimber.native=true | limber.native=true is not one of auto, require, off",
        "-Dlimber.backend=avx | limber.backend=avx is not one of the back ends for",
        "-Dlimber.thresholds=missing | limber.thresholds: cannot read"
      })
  void aBadSettingIsRefusedByName(String option, String message) throws Exception {
    assertHas(report(option), "Refused", message);
  }

  @Test
  void requireTurnsTheFallbackIntoAnError() throws Exception {
    assertHas(
        report("-Dlimber.native=require", "-Dlimber.library=" + folder.resolve("missing")),
        "Refused",
        "missing");
  }

  @Test
  void fallsBackFromAFolderThatIsMissing() throws Exception {
    assertFellBack(report("-Dlimber.tmpdir=" + folder.resolve("missing")), "limber.tmpdir");
  }

  /** Not even root can write there. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void fallsBackFromAReadOnlyFolder() throws Exception {
    assertFellBack(report("-Djava.io.tmpdir=/proc"), "limber.tmpdir");
    assertHas(
        report("-Djava.io.tmpdir=/proc", "-Dlimber.tmpdir=" + folder), "native (", Report.RIGHT);
  }

  /** The mount exists only in a namespace of the child's own. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void fallsBackFromAFolderThatForbidsExecution() throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount -t tmpfs -o noexec none \"$0\" && exec \"$@\"",
                folder.toString()));
    assumeTrue(
        new ProcessBuilder(command).start().waitFor() == 0, "this system allows no private mount");
    command.addAll(Jvm.command(Report.class, "-Djava.io.tmpdir=" + folder));
    assertFellBack(Jvm.run(new ProcessBuilder(command)), "limber.tmpdir");
  }

  @Test
  void fallsBackFromALibraryOfAnotherVersion() throws Exception {
    Path internal = Files.createDirectories(folder.resolve("org/limber/internal/load"));
    Files.writeString(internal.resolve("version.txt"), "9.9.9");
    assertFellBack(
        report("-cp", folder + File.pathSeparator + System.getProperty("java.class.path")),
        "the jar has 9.9.9");
  }

  @Test
  @EnabledForJreRange(minVersion = 24)
  void fallsBackWhenTheJvmDeniesNativeAccess() throws Exception {
    assertFellBack(
        Jvm.run(Report.class, "--illegal-native-access=deny"),
        "--enable-native-access=ALL-UNNAMED");
    assertHas(report("--illegal-native-access=deny"), "native (", Report.RIGHT);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void fallsBackFromALibraryThatIsNotLimbers() throws Exception {
    Path foreign = Path.of(System.getProperty("java.home"), "lib", "libprefs.so");
    assertFellBack(report("-Dlimber.library=" + foreign), "the library has version unknown");
  }

  /** Only the library is granted, and not the program that calls it. */
  @Test
  @EnabledForJreRange(maxVersion = 23)
  void fallsBackUnderASecurityManagerUntilItIsGranted() throws Exception {
    assertFellBack(report("-Djava.security.manager"), "AllPermission");
    Path policy =
        Files.writeString(
            folder.resolve("policy"),
            "grant codeBase \"%s\" { permission java.security.AllPermission; };"
                .formatted(Limber.class.getProtectionDomain().getCodeSource().getLocation()));
    assertHas(
        report("-Djava.security.manager", "-Djava.security.policy=" + policy),
        "native (",
        Report.RIGHT);
  }

  @Test
  void startsInAFolderWithAnOddNameOnAnInterruptedThread() throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(Jvm.command(OddStart.class, "-Djava.io.tmpdir=" + folder));
    builder.environment().put("LC_ALL", "C.UTF-8");
    assertHas(Jvm.run(builder), "native (", Report.RIGHT, "main interrupted: true");
  }

  /** It makes the folder itself, since the test's own locale may have no such letters. */
  static final class OddStart {
    public static void main(String[] args) throws IOException {
      Path odd =
          Files.createDirectory(
              Path.of(System.getProperty("java.io.tmpdir"), "a b%20 $x \u00e9\u4e2d\ud83d\ude00"));
      System.setProperty("limber.tmpdir", odd.toString());
      Thread.currentThread().interrupt();
      System.out.println(Report.text());
      System.out.println(
          Thread.currentThread().getName() + " interrupted: " + Thread.interrupted());
      Files.delete(odd);
    }
  }

  @Test
  void removesOnlyCopiesThatWereAbandoned() throws Exception {
    FileTime old = FileTime.from(Instant.now().minusSeconds(3600));
    for (String name : List.of("limber-unpacked-old", "limber-unpacked-new", "limber-installed")) {
      Files.createFile(Files.createDirectory(folder.resolve(name)).resolve(LIBRARY));
      Files.setLastModifiedTime(
          folder.resolve(name),
          name.endsWith("new") ? FileTime.from(Instant.now().plusSeconds(600)) : old);
    }
    Files.createSymbolicLink(
        folder.resolve("limber-unpacked-link"), folder.resolve("limber-installed"));
    assertHas(report("-Dlimber.tmpdir=" + folder), "native (");
    assertEquals(
        Set.of("limber-unpacked-new", "limber-installed", "limber-unpacked-link"), names(folder));
    assertEquals(Set.of(LIBRARY), names(folder.resolve("limber-installed")));
  }

  static Set<String> names(Path folder) {
    return Set.of(folder.toFile().list());
  }

  private static String report(String... options) throws Exception {
    List<String> command = Jvm.command(Report.class, options);
    command.add(1, "--enable-native-access=ALL-UNNAMED");
    return Jvm.run(new ProcessBuilder(command));
  }

  private static void assertFellBack(String output, String cause) {
    assertHas(output, "jdk (", Report.RIGHT);
    List<String> warnings = output.lines().filter(line -> line.contains(WARNING)).toList();
    assertEquals(1, warnings.size(), output);
    assertHas(warnings.get(0), cause);
    assertFalse(output.contains("\tat "), output);
  }

  private static void assertHas(String output, String... parts) {
    for (String part : parts) {
      assertTrue(output.contains(part), () -> "No '" + part + "' in:\n" + output);
    }
  }
}
