package org.limber.agent.hooks;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts {@code r = hook(this, arguments); if (r != null) return r;} in front of each hooked method.
 * The JDK's own code follows unchanged, and every other method is copied byte for byte.
 */
final class Patcher implements Callable<byte[]> {
  private static final String BIG_INTEGER = "java/math/BigInteger";

  private final byte[] original;
  private final Map<String, Hook> waiting = new TreeMap<>();

  Patcher(byte[] original, List<Hook> hooks) {
    this.original = original;
    for (Hook hook : hooks) {
      waiting.put(hook.method() + hook.type().descriptorString(), hook);
    }
  }

  /** Returns BigInteger's class file with all the hooks, or throws if that cannot be made. */
  @Override
  public byte[] call() {
    ClassReader reader = new ClassReader(original);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new Finder(writer), 0);
    if (!waiting.isEmpty()) {
      throw new UnsupportedOperationException("BigInteger has no code for " + waiting.keySet());
    }
    return writer.toByteArray();
  }

  private final class Finder extends ClassVisitor {
    Finder(ClassWriter writer) {
      super(Opcodes.ASM9, writer);
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      MethodVisitor writer = super.visitMethod(access, name, descriptor, signature, exceptions);
      boolean hookable = (access & (Opcodes.ACC_STATIC | Opcodes.ACC_NATIVE)) == 0;
      Hook hook = hookable ? waiting.remove(name + descriptor) : null;
      return hook != null ? new Prologue(writer, hook) : writer;
    }
  }

  private static final class Prologue extends MethodVisitor {
    /** A handle, a receiver and two arguments. */
    private static final int STACK = 4;

    private final Hook hook;

    Prologue(MethodVisitor writer, Hook hook) {
      super(Opcodes.ASM9, writer);
      this.hook = hook;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      callHook();
      Label declined = new Label();
      visitInsn(Opcodes.DUP);
      visitJumpInsn(Opcodes.IFNULL, declined);
      returnResult();
      visitLabel(declined);
      // No local changes, so the frames that follow are still right.
      visitFrame(
          Opcodes.F_SAME1,
          0,
          null,
          1,
          new Object[] {Type.getInternalName(hook.functionType().returnType())});
      visitInsn(Opcodes.POP);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      super.visitMaxs(Math.max(stack, STACK), locals);
    }

    private void callHook() {
      visitFieldInsn(Opcodes.GETSTATIC, Bridge.NAME, hook.name(), Bridge.HANDLE);
      int slot = hook.isConstructor() ? 1 : 0;
      for (Class<?> parameter : hook.functionType().parameterArray()) {
        visitVarInsn(Type.getType(parameter).getOpcode(Opcodes.ILOAD), slot++);
      }
      visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          "java/lang/invoke/MethodHandle",
          "invokeExact",
          hook.functionType().descriptorString(),
          false);
    }

    private void returnResult() {
      if (hook.isConstructor()) {
        // this(result.mag, result.signum)
        visitVarInsn(Opcodes.ALOAD, 0);
        visitInsn(Opcodes.SWAP);
        visitInsn(Opcodes.DUP);
        visitFieldInsn(Opcodes.GETFIELD, BIG_INTEGER, "mag", "[I");
        visitInsn(Opcodes.SWAP);
        visitFieldInsn(Opcodes.GETFIELD, BIG_INTEGER, "signum", "I");
        visitMethodInsn(Opcodes.INVOKESPECIAL, BIG_INTEGER, hook.method(), "([II)V", false);
      } else if (hook.type().returnType() == boolean.class) {
        visitMethodInsn(Opcodes.INVOKEVIRTUAL, "java/lang/Boolean", "booleanValue", "()Z", false);
      }
      visitInsn(Type.getType(hook.type().returnType()).getOpcode(Opcodes.IRETURN));
    }
  }
}
