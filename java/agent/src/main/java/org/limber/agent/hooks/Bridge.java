package org.limber.agent.hooks;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The class in java.math through which BigInteger reaches a module that it cannot name. It has no
 * code, only a method handle for each hook. The JIT compiler takes a field marked Stable for a
 * constant, and so inlines the test that leaves small operands to the JDK.
 */
final class Bridge {
  static final String NAME = "java/math/LimberBridge";
  static final String HANDLE = Type.getDescriptor(MethodHandle.class);

  private final Class<?> type;

  /** Defines the class. Needs java.math to be open to this module. */
  Bridge(List<Hook> hooks) throws IllegalAccessException {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(
        Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, "java/lang/Object", null);
    for (Hook hook : hooks) {
      writer
          .visitField(Opcodes.ACC_STATIC, hook.name(), HANDLE, null, null)
          .visitAnnotation("Ljdk/internal/vm/annotation/Stable;", true)
          .visitEnd();
    }
    type =
        MethodHandles.privateLookupIn(BigInteger.class, MethodHandles.lookup())
            .defineClass(writer.toByteArray());
  }

  /** Sets a hook's handle, once. */
  void connect(Hook hook, MethodHandle handle) throws ReflectiveOperationException {
    Field field = type.getDeclaredField(hook.name());
    field.setAccessible(true);
    field.set(null, handle);
  }
}
