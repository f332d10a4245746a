package org.limber.agent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.agent.Programs.OnePower;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * When the agent cannot work, the program runs on the JDK's code with one warning, or does not
 * start.
 */
class FailureTest {
  @TempDir Path folder;

  @Test
  void aJdkThatLacksAPublicMethodIsLeftAlone() throws Exception {
    assertWarnsOrStops(
        "has no modInverse",
        Jdks.renaming(folder, "modInverse", "modInversE", "BigInteger", "MutableBigInteger"));
  }

  /** The hooks go in, and must come out again. */
  @Test
  void aJdkThatFailsTheSelfCheckIsRestored() throws Exception {
    assertWarnsOrStops("wrong answer from parseDigits", Jdks.withZeroDecimals(folder));
  }

  @Test
  void aPrivateMethodThatIsMissingStaysOutAlone() throws Exception {
    assertOnlyLeftOut(
        "passesLucasLehmer",
        Jdks.renaming(folder, "passesLucasLehmer", "passesLucasLehmeR", "BigInteger"));
  }

  @Test
  void decimalDivisionStaysOutAloneIfAMemberIsMissing() throws Exception {
    assertOnlyLeftOut(
        "decimalDivide", Jdks.renaming(folder, "copyValue", "copyValuE", "MutableBigInteger"));
  }

  @Test
  void decimalDivisionStaysOutAloneIfItFailsTheSelfCheck() throws Exception {
    assertOnlyLeftOut("decimalDivide", Jdks.withIdleCopyValue(folder));
  }

  @Test
  void noOtherThreadReachesHooksThatFailTheSelfCheck() throws Exception {
    Launch launch =
        new Launch(Programs.AttachesWhileBusy.class)
            .option(Jdks.withZeroDecimals(folder), "-Djdk.attach.allowAttachSelf=true")
            .option("-Dagent=" + Launch.AGENT_JAR)
            .reportIn(folder);
    String output = launch.run();
    assertTrue(output.contains("wrong answer") && output.endsWith(Programs.RIGHT), output);
    assertEquals(0, launch.counts().get("modPow"));
  }

  /** The checks of CI run them on Java 8 and 11. */
  @ParameterizedTest
  @ValueSource(strings = {"Agent", "core/internal/load/NativeMode"})
  void whatWarnsAnOldJvmIsCompiledForJava8(String name) throws Exception {
    try (JarFile jar = new JarFile(Launch.AGENT_JAR.toFile())) {
      JarEntry entry = jar.getJarEntry("org/limber/agent/" + name + ".class");
      assertEquals(Opcodes.V1_8, new ClassReader(jar.getInputStream(entry)).readShort(6));
    }
  }

  @Test
  @EnabledForJreRange(maxVersion = 23)
  void fallsBackUnderASecurityManagerUntilItIsGranted() throws Exception {
    Launch launch =
        new Launch(Programs.PowerAndQuotient.class).agent().option("-Djava.security.manager");
    String output = launch.run();
    assertEquals(1, output.lines().filter(line -> line.contains("AllPermission")).count(), output);
    assertTrue(output.endsWith(Programs.RIGHT), output);

    Path policy =
        Files.writeString(
            folder.resolve("policy"),
            "grant codeBase \"%s\" { permission java.security.AllPermission; };"
                .formatted(Launch.AGENT_JAR.toUri()));
    launch.option("-Djava.security.policy=" + policy, "-Dlimber.agent.provider=on");
    output = launch.reportIn(folder).run();
    assertTrue(!output.contains("Limber") && output.endsWith(Programs.RIGHT), output);
    assertEquals(1, launch.counts().get("modPow"));
    assertEquals(1, launch.counts().get("decimalDivide"));
  }

  @Test
  void aMissingLibraryIsReportedOnce() throws Exception {
    assertWarnsOrStops("missing.so", "-Dlimber.library=" + folder.resolve("missing.so"));
  }

  @Test
  void nativeCodeCanBeTurnedOff() throws Exception {
    Launch launch =
        new Launch(OnePower.class).agent().option("-Dlimber.native=off").reportIn(folder);
    assertEquals(Programs.RIGHT, launch.run());
    assertEquals(0, launch.counts().getOrDefault("modPow", 0L));
  }

  @Test
  void aBadSettingStopsTheJvmWithOneLine() throws Exception {
    assertStops(
        "limber.backend=abacus",
        new Launch(OnePower.class).agent().option("-Dlimber.backend=abacus"));
    assertStops(
        "limber.agent.report",
        new Launch(OnePower.class).agent().reportIn(folder.resolve("missing")));
    assertStops(
        "limber.native=maybe", new Launch(OnePower.class).agent().option("-Dlimber.native=maybe"));
    assertStops(
        "limber.agent.provider=yes",
        new Launch(OnePower.class).agent().option("-Dlimber.agent.provider=yes"));
    assertStops(
        "takes no options",
        new Launch(OnePower.class).option("-javaagent:" + Launch.AGENT_JAR + "=fast"));
  }

  private void assertOnlyLeftOut(String hook, String option) throws Exception {
    Launch launch =
        new Launch(Programs.PowerAndQuotient.class)
            .agent()
            .option(option, "-Dlimber.native=require")
            .reportIn(folder);
    assertEquals(Programs.RIGHT, launch.run());
    assertEquals(1, launch.counts().get("modPow"));
    assertFalse(launch.counts().containsKey(hook));
    assertTrue(launch.reportText().contains("#Not hooked: " + hook + " ("), launch.reportText());
  }

  /** The program also checks that the warning did not start its logging. */
  private void assertWarnsOrStops(String cause, String option) throws Exception {
    Launch launch =
        new Launch(Programs.OwnLogManager.class).agent().option(option).reportIn(folder);
    String output = launch.run();
    assertEquals(1, output.lines().filter(line -> line.startsWith("WARNING")).count(), output);
    assertTrue(output.contains(cause) && output.contains("timing attacks"), output);
    assertTrue(output.endsWith(Programs.RIGHT), output);
    assertEquals(0, launch.counts().getOrDefault("modPow", 0L));
    assertStops(cause, launch.option("-Dlimber.native=require"));
  }

  private static void assertStops(String cause, Launch launch) throws Exception {
    String output = launch.fail();
    assertTrue(output.contains(cause), output);
    assertEquals(1, output.lines().count(), output);
  }
}
