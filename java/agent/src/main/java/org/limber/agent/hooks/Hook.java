package org.limber.agent.hooks;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.limber.agent.classfile.ClassFile;
import org.limber.agent.classfile.Code;

/**
 * One method of java.math, and the static function that it asks first: {@code r = function(...); if
 * (r != null) return r;}. The JDK's own code follows unchanged.
 */
abstract class Hook {
  static final String BIG_INTEGER = "java/math/BigInteger";

  private final Class<?> owner;
  private final String name;
  private final MethodType type;

  /** Takes the function's class, its name and its type. No two hooks have one name. */
  Hook(Class<?> owner, String name, MethodType type) {
    this.owner = owner;
    this.name = name;
    this.type = type;
  }

  final String name() {
    return name;
  }

  final MethodType type() {
    return type;
  }

  final MethodHandle handle() throws ReflectiveOperationException {
    return MethodHandles.lookup().findStatic(owner, name, type);
  }

  /**
   * Puts the hook into the class file.
   *
   * @param slot where the bridge has the function's handle
   * @throws UnsupportedOperationException if this JDK's class is not as the hook needs it
   */
  final void patch(ClassFile file, int slot) {
    Code ask = Bridge.pushHandle(new Code(file), slot);
    pushArguments(ask);
    ask.member(
        Code.INVOKEVIRTUAL,
        "java/lang/invoke/MethodHandle",
        "invokeExact",
        type.toMethodDescriptorString());
    Code answer = new Code(file);
    returnResult(answer);
    file.prepend(method(), descriptor(), ask, answer);
  }

  /**
   * Returns whether the method is private to the JDK, and so may differ without breaking a promise.
   */
  abstract boolean isOptional();

  /** Returns the name of the hooked method in its class file. */
  abstract String method();

  /** Returns its descriptor there. */
  abstract String descriptor();

  /** Adds the code that pushes the function's arguments. */
  abstract void pushArguments(Code code);

  /** Adds the code that takes the function's result, and returns from the method. */
  abstract void returnResult(Code code);
}
