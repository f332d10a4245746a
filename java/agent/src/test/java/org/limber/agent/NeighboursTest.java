package org.limber.agent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinPool;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.jacoco.agent.rt.RT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Limber;
import org.limber.agent.Programs.OnePower;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The agent works, and prints nothing, whatever else is in the JVM. */
class NeighboursTest {
  private static final Path CORE = Launch.homeOf(Limber.class);
  private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

  @TempDir Path folder;

  @Test
  void addsOnlyItsOwnPackageToTheClassPath() throws Exception {
    try (JarFile jar = new JarFile(Launch.AGENT_JAR.toFile())) {
      List<String> outside =
          jar.stream()
              .filter(entry -> !entry.isDirectory())
              .map(JarEntry::getName)
              .filter(
                  name ->
                      !name.startsWith("org/limber/agent/")
                          && !name.matches("META-INF/(MANIFEST.MF|maven/.*)"))
              .toList();
      assertEquals(List.of(), outside);
    }
  }

  @Test
  void runsFromAFolderWithAnAwkwardName() throws Exception {
    Path copy =
        Files.copy(
            Launch.AGENT_JAR,
            Files.createDirectory(folder.resolve("a b#%20+!")).resolve("agent.jar"));
    assertOneNativePower(new Launch(OnePower.class).option("-javaagent:" + copy));
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "on"})
  void leavesLoggingForTheProgramToConfigure(String provider) throws Exception {
    assertOneNativePower(
        new Launch(Programs.OwnLogManager.class)
            .agent()
            .option("-Dlimber.agent.provider=" + provider));
  }

  /** Each of these classes reads its settings once, when it is first used. */
  @Test
  void startsNothingElseThatAProgramConfigures() throws Exception {
    String loaded = new Launch(OnePower.class).agent().option("-verbose:class").run();
    assertTrue(loaded.contains(" java.math.LimberBridge "));
    for (Class<?> type :
        List.of(Security.class, TimeZone.class, ForkJoinPool.class, System.LoggerFinder.class)) {
      assertFalse(loaded.contains(" " + type.getName() + " "), type.getName());
    }
  }

  @Test
  void mayBeGivenTwice() throws Exception {
    assertOneNativePower(new Launch(OnePower.class).agent().agent());
  }

  @Test
  void needsNoNativeAccessAndOnlyItsOwnModule() throws Exception {
    Launch launch = new Launch(OnePower.class).agent().option("--limit-modules=java.instrument");
    assertOneNativePower(
        Runtime.version().feature() >= 24 ? launch.option("--illegal-native-access=deny") : launch);
  }

  @Test
  @EnabledForJreRange(minVersion = 24)
  void givesTheApplicationNoNativeAccess() throws Exception {
    Launch launch = new Launch(Programs.WithCore.class).agent().classPath(CORE);
    String output = launch.option("--illegal-native-access=deny").run();
    assertTrue(output.contains("the JVM denies native access"), output);
  }

  /** The bridge has to be public, but only its first instance counts. */
  @Test
  void theApplicationCannotReplaceTheHooks() throws Exception {
    String bridge = "java/math/LimberBridge";
    ClassWriter usurper = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    usurper.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Usurper", null, bridge, null);
    MethodVisitor init = usurper.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
    init.visitVarInsn(Opcodes.ALOAD, 0);
    init.visitMethodInsn(Opcodes.INVOKESPECIAL, bridge, "<init>", "()V", false);
    init.visitInsn(Opcodes.RETURN);
    init.visitMaxs(0, 0);
    Files.write(folder.resolve("Usurper.class"), usurper.toByteArray());
    assertOneNativePower(new Launch(Programs.SecondBridge.class).agent().classPath(folder));
  }

  @Test
  void worksBesideTheApplicationsLimber() throws Exception {
    assertOneNativePower(
        new Launch(Programs.WithCore.class).agent().classPath(CORE).option(NATIVE_ACCESS));
  }

  /** No version could differ more than one whose every file is unreadable. */
  @Test
  void usesNothingOfAnotherVersion() throws Exception {
    Path other = folder.resolve("other");
    try (JarFile jar = new JarFile(Launch.AGENT_JAR.toFile())) {
      for (JarEntry entry : jar.stream().filter(e -> !e.isDirectory()).toList()) {
        if (entry.getName().startsWith("org/limber/agent/core/")) {
          Path file = other.resolve(entry.getName().replace("agent/core/", ""));
          Files.createDirectories(file.getParent());
          Files.writeString(file, "another version");
        }
      }
    }
    assertTrue(Files.exists(other.resolve("org/limber/internal/load/Startup.class")));
    assertOneNativePower(new Launch(OnePower.class).agent().classPath(other));
  }

  @Test
  void survivesReloadsOfTheApplicationsLimber() throws Exception {
    assertOneNativePower(
        new Launch(Programs.Reloads.class)
            .agent()
            .option("-Dcore=" + CORE, "-Dlimber.native=require", NATIVE_ACCESS));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void worksBesideJacoco(boolean limberFirst) throws Exception {
    Path coverage = folder.resolve("jacoco.exec");
    String jacoco = "-javaagent:" + Launch.homeOf(RT.class) + "=destfile=" + coverage;
    assertOneNativePower(beside(new Launch(OnePower.class), jacoco, limberFirst));
    assertTrue(Files.readString(coverage, StandardCharsets.ISO_8859_1).contains("OnePower"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void survivesAnotherAgentsRetransformation(boolean limberFirst) throws Exception {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", Programs.Retransformer.class.getName());
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    Path jar = folder.resolve("other.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    Launch launch = new Launch(Programs.PowerAndQuotient.class);
    assertOneNativePower(beside(launch, "-javaagent:" + jar, limberFirst));
    assertEquals(1, launch.counts().get("decimalDivide"));
  }

  private static Launch beside(Launch launch, String otherAgent, boolean limberFirst) {
    return limberFirst ? launch.agent().option(otherAgent) : launch.option(otherAgent).agent();
  }

  private void assertOneNativePower(Launch launch) throws Exception {
    assertEquals(Programs.RIGHT, launch.reportIn(folder).run());
    assertEquals(1, launch.counts().get("modPow"));
  }
}
