package org.limber.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** JDKs whose java.math differs from this one's. Each method returns the option that runs one. */
final class Jdks {
  private Jdks() {}

  /** A name becomes another of its length, in each of these classes. */
  static String renaming(Path folder, String name, String other, String... types)
      throws IOException {
    for (String type : types) {
      String bytes = new String(classFile(type), ISO_8859_1);
      assertTrue(bytes.contains(name));
      write(folder, type, bytes.replace(name, other).getBytes(ISO_8859_1));
    }
    return option(folder);
  }

  /** BigDecimal.unscaledValue returns 0, which fails the self-check of BigInteger's hooks. */
  static String withZeroDecimals(Path folder) throws IOException {
    return replacing(
        folder,
        "BigDecimal",
        "unscaledValue()Ljava/math/BigInteger;",
        body -> {
          body.visitFieldInsn(
              Opcodes.GETSTATIC, "java/math/BigInteger", "ZERO", "Ljava/math/BigInteger;");
          body.visitInsn(Opcodes.ARETURN);
        });
  }

  /** MutableBigInteger.copyValue of an array does nothing. The JDK's division does not use it. */
  static String withIdleCopyValue(Path folder) throws IOException {
    return replacing(
        folder, "MutableBigInteger", "copyValue([I)V", body -> body.visitInsn(Opcodes.RETURN));
  }

  private static String replacing(
      Path folder, String type, String method, Consumer<MethodVisitor> body) throws IOException {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    ClassVisitor replacer =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor code = super.visitMethod(access, name, descriptor, signature, exceptions);
            if (!method.equals(name + descriptor)) {
              return code;
            }
            body.accept(code);
            code.visitMaxs(0, 0);
            return null;
          }
        };
    // ASM refuses a version that it does not know.
    byte[] original = classFile(type);
    byte version = original[7];
    original[7] = Opcodes.V17;
    new ClassReader(original).accept(replacer, 0);
    byte[] replaced = writer.toByteArray();
    replaced[7] = version;
    write(folder, type, replaced);
    return option(folder);
  }

  private static byte[] classFile(String type) throws IOException {
    try (InputStream in = Object.class.getResourceAsStream("/java/math/" + type + ".class")) {
      return in.readAllBytes();
    }
  }

  private static void write(Path folder, String type, byte[] classFile) throws IOException {
    Path math = Files.createDirectories(folder.resolve("patch/java/math"));
    Files.write(math.resolve(type + ".class"), classFile);
  }

  private static String option(Path folder) {
    return "--patch-module=java.base=" + folder.resolve("patch");
  }
}
