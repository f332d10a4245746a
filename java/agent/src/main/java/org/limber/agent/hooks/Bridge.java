package org.limber.agent.hooks;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.math.BigInteger;
import org.limber.agent.classfile.ClassFile;
import org.limber.agent.classfile.Code;

/**
 * The class in java.math through which that package reaches a class loader that it cannot name. It
 * has no code, only an array with a method handle for each hook. The JIT compiler takes the
 * elements of an array marked Stable for constants, and so inlines the test that leaves small
 * operands to the JDK.
 */
final class Bridge {
  private static final String NAME = "java/math/LimberBridge";
  private static final String FIELD = "handles";
  private static final String DESCRIPTOR = MethodHandle[].class.descriptorString();
  private static final int SLOTS = 32;

  private final MethodHandle[] handles = new MethodHandle[SLOTS];
  private int used;

  /** Defines the class. Needs java.math to be open to this module. */
  Bridge() throws ReflectiveOperationException {
    Field field =
        MethodHandles.privateLookupIn(BigInteger.class, MethodHandles.lookup())
            .defineClass(
                ClassFile.ofOneField(
                    NAME, FIELD, DESCRIPTOR, "Ljdk/internal/vm/annotation/Stable;"))
            .getDeclaredField(FIELD);
    field.setAccessible(true);
    field.set(null, handles);
  }

  /** Returns the slot that it gave to the handle. */
  int add(MethodHandle handle) {
    handles[used] = handle;
    return used++;
  }

  /** Adds the code that pushes the handle in a slot. */
  static Code pushHandle(Code code, int slot) {
    return code.member(Code.GETSTATIC, NAME, FIELD, DESCRIPTOR).element(slot);
  }
}
