package org.limber.agent.classfile;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class ClassFileTest {
  private static final String SUBJECT = Subject.class.getName().replace('.', '/');
  private static final String APPLY = "(I)Ljava/lang/String;";

  /** Has each thing that a prologue must move: switches, a handler, a frame with a new object. */
  public static final class Subject implements IntFunction<String> {
    public String override;

    @Override
    public String apply(int n) {
      long wide = n * 5_000_000_000L;
      try {
        switch (n) {
          case 0, 1, 2:
            return new StringBuilder(n == 1 ? "one" : "few").append(10 / n).toString();
          case 3:
            return "line " + new Throwable().getStackTrace()[0].getLineNumber();
          default:
            return Long.toString(wide);
        }
      } catch (ArithmeticException e) {
        return "caught";
      }
    }
  }

  /** The JVM verifies what it loads. Each count of extra instructions needs another padding. */
  @Test
  void aMethodRunsAsBeforeUnlessItsPrologueAnswers() throws Exception {
    for (int extra = 0; extra < 4; extra++) {
      IntFunction<?> patched = instance(patched(subject(), extra));
      for (int n = 0; n < 5; n++) {
        assertEquals(new Subject().apply(n), patched.apply(n));
      }
      patched.getClass().getField("override").set(patched, "answered");
      assertEquals("answered", patched.apply(1));
    }
  }

  @Test
  void patchesTheClassFilesOfLaterJdks() throws Exception {
    byte[] later = subject();
    byte[] expected = patched(subject(), 0);
    later[7] = 127;
    expected[7] = 127;
    assertArrayEquals(expected, patched(later, 0));
  }

  @Test
  void refusesAMemberThatIsMissing() throws Exception {
    ClassFile file = new ClassFile(subject());
    Code code = file.code();
    assertThrows(
        UnsupportedOperationException.class, () -> file.prepend("absent", APPLY, code, code));
    assertThrows(
        UnsupportedOperationException.class,
        () -> code.member(Code.GETFIELD, SUBJECT, "override", "I"));
    assertArrayEquals(subject(), file.toBytes());
  }

  private static byte[] patched(byte[] original, int extraInstructions) {
    ClassFile file = new ClassFile(original);
    Code ask = file.code().load(Code.ALOAD, 0);
    ask.member(Code.GETFIELD, SUBJECT, "override", "Ljava/lang/String;");
    Code answer = file.code();
    for (int i = 0; i < extraInstructions; i++) {
      answer.add(Code.DUP);
    }
    file.prepend("apply", APPLY, ask, answer.add(Code.ARETURN));
    return file.toBytes();
  }

  private static byte[] subject() throws IOException {
    try (InputStream in = Subject.class.getResourceAsStream("/" + SUBJECT + ".class")) {
      return in.readAllBytes();
    }
  }

  private static IntFunction<?> instance(byte[] bytes) throws ReflectiveOperationException {
    var loader =
        new ClassLoader(null) {
          Class<?> define() {
            return defineClass(null, bytes, 0, bytes.length);
          }
        };
    return (IntFunction<?>) loader.define().getConstructor().newInstance();
  }
}
