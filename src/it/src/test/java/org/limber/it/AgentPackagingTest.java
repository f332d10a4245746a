package org.limber.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.limber.it.clients.Signer;
import org.limber.testing.Jvm;

/** The ways in which agent.md puts the agent under an executable jar. */
@Timeout(600)
class AgentPackagingTest {
  private static final String BY_THE_JDK = "SunRsaSign SunJCE";
  private static final String LAUNCHER = "Launcher-Agent-Class: org.limber.agent.Agent\n";
  private static final String MISSING_LIBRARY = "-Dlimber.library=missing.so";
  private static final String REQUIRE = "-Dlimber.native=require";
  private static final String REPORT = "-Dlimber.agent.report=report";

  /** The second must have the outcome of the first. */
  private static final int ATTACHES = 2;

  @TempDir Path folder;

  @Test
  void launchesFromInsideTheProgramsJar() throws Exception {
    writeProgram(Jars.read(Built.jar("agent")), LAUNCHER + "Can-Redefine-Classes: true\n");
    assertEquals(BY_THE_JDK, Jvm.run(java(REPORT, "-jar", "app.jar")));
    assertTheAgentWorked();

    Process refused = java(REQUIRE, MISSING_LIBRARY, "-jar", "app.jar").start();
    String output = new String(refused.getInputStream().readAllBytes(), UTF_8);
    assertNotEquals(0, refused.waitFor());
    assertTrue(output.contains("missing.so") && !output.contains(BY_THE_JDK), output);
  }

  @Test
  void namesWhatTheLaunchersManifestLacks() throws Exception {
    writeProgram(Jars.read(Built.jar("agent")), LAUNCHER);
    String output = Jvm.run(java("-jar", "app.jar"));
    assertTrue(output.contains("Can-Redefine-Classes") && output.endsWith(BY_THE_JDK), output);
  }

  @Test
  void attachesToARunningJvm() throws Exception {
    String output = runAndAttach(REPORT);
    assertFalse(output.contains("Limber"), output);
    assertTheAgentWorked();
  }

  @Test
  void aRefusedAttachLeavesTheJvmRunning() throws Exception {
    String output = runAndAttach(REQUIRE, MISSING_LIBRARY);
    assertEquals(
        ATTACHES,
        output.lines().filter(line -> line.contains("limber.native=require")).count(),
        output);
  }

  /** As in a Spring Boot jar, the system class loader cannot see a provider of Limber's. */
  @Test
  void installsTheProvider() throws Exception {
    writeProgram(Map.of(), "");
    assertEquals(
        "Limber Limber", Jvm.run(java(agent(), "-Dlimber.agent.provider=on", "-jar", "app.jar")));
  }

  /** With AOTMode=on, a JVM that cannot use the cache does not start. */
  @Test
  @EnabledForJreRange(minVersion = 25)
  void keepsAnAotCache() throws Exception {
    writeProgram(Map.of(), "");
    Jvm.run(java("-XX:AOTCacheOutput=app.aot", "--add-modules=java.instrument", "-jar", "app.jar"));
    assertEquals(
        BY_THE_JDK,
        Jvm.run(
            java("-XX:AOTCache=app.aot", "-XX:AOTMode=on", agent(), REPORT, "-jar", "app.jar")));
    assertTheAgentWorked();
  }

  /** Returns what the program printed after it was ready. It must have gone on to its end. */
  private String runAndAttach(String... options) throws Exception {
    writeProgram(Map.of(), "");
    ProcessBuilder builder = java(options);
    builder.command().addAll(List.of("-jar", "app.jar", "wait"));
    Process process = builder.start();
    try (BufferedReader lines = process.inputReader()) {
      assertEquals("ready", lines.readLine());
      String pid = Long.toString(process.pid());
      String jar = '"' + Built.jar("agent").toString() + '"';
      // Whether jcmd's own status tells of a refusal depends on the JDK.
      for (int i = 0; i < ATTACHES; i++) {
        new ProcessBuilder(Built.tool("jcmd"), pid, "JVMTI.agent_load", jar).start().waitFor();
      }
      process.getOutputStream().close();
      String output = lines.lines().collect(Collectors.joining("\n"));
      assertEquals(0, process.waitFor(), output);
      assertTrue(output.endsWith(BY_THE_JDK), output);
      return output;
    } finally {
      process.destroyForcibly();
    }
  }

  private void writeProgram(Map<String, byte[]> libraries, String attributes) throws IOException {
    Map<String, byte[]> files = Jars.of(Signer.class);
    files.putAll(libraries);
    String manifest = "Main-Class: " + Signer.class.getName() + "\n" + attributes;
    files.put("META-INF/MANIFEST.MF", manifest.getBytes(UTF_8));
    Jars.write(folder.resolve("app.jar"), files);
  }

  private ProcessBuilder java(String... arguments) {
    List<String> command = new ArrayList<>(List.of(Built.tool("java")));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
  }

  private static String agent() {
    return "-javaagent:" + Built.jar("agent");
  }

  private void assertTheAgentWorked() throws IOException {
    Route.AGENT.assertWorked(folder, "", 3);
  }
}
