package org.limber.agent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.limber.agent.Programs.OnePower;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * When the agent cannot work, the program runs on the JDK's code with one warning, or does not
 * start.
 */
class FailureTest {
  @TempDir Path folder;

  @Test
  void aJdkThatLacksAMethodIsLeftAlone() throws Exception {
    assertWarnsOrStops(
        "passesLucasLehmer()Z",
        jdkWith(BigInteger.class, "passesLucasLehmer", "passesLucasLehmeR"));
  }

  /** The hooks go in, and must come out again. */
  @Test
  void aJdkThatFailsTheSelfTestIsRestored() throws Exception {
    assertWarnsOrStops("wrong answer from parseDigits", jdkWhoseDecimalsAreZero());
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
        "takes no options",
        new Launch(OnePower.class).option("-javaagent:" + Launch.AGENT_JAR + "=fast"));
  }

  private void assertWarnsOrStops(String cause, String option) throws Exception {
    Launch launch =
        new Launch(OnePower.class).agent().option(option, "-Duser.language=en").reportIn(folder);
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

  /**
   * Returns the option for a JDK with one name changed in one class file, to another of its length.
   */
  private String jdkWith(Class<?> type, String name, String other) throws IOException {
    String bytes = new String(classFile(type), StandardCharsets.ISO_8859_1);
    assertTrue(bytes.contains(name));
    return patch(type, bytes.replace(name, other).getBytes(StandardCharsets.ISO_8859_1));
  }

  private String jdkWhoseDecimalsAreZero() throws IOException {
    ClassWriter writer = new ClassWriter(0);
    ClassVisitor breaker =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor method =
                super.visitMethod(access, name, descriptor, signature, exceptions);
            if (!name.equals("unscaledValue")) {
              return method;
            }
            method.visitFieldInsn(
                Opcodes.GETSTATIC, "java/math/BigInteger", "ZERO", "Ljava/math/BigInteger;");
            method.visitInsn(Opcodes.ARETURN);
            method.visitMaxs(1, 1);
            return null;
          }
        };
    new ClassReader(classFile(BigDecimal.class)).accept(breaker, 0);
    return patch(BigDecimal.class, writer.toByteArray());
  }

  private static byte[] classFile(Class<?> type) throws IOException {
    try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
      return in.readAllBytes();
    }
  }

  private String patch(Class<?> type, byte[] classFile) throws IOException {
    Path patch = folder.resolve("patch");
    Files.write(
        Files.createDirectories(patch.resolve("java/math"))
            .resolve(type.getSimpleName() + ".class"),
        classFile);
    return "--patch-module=java.base=" + patch;
  }
}
