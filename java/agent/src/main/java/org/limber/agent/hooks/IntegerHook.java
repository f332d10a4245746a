package org.limber.agent.hooks;

import java.lang.invoke.MethodType;
import java.math.BigInteger;
import org.limber.agent.classfile.Code;

/**
 * A hook in a method or constructor of BigInteger. Its function, in {@link IntegerHooks}, gets the
 * receiver if there is one, and then the arguments.
 */
final class IntegerHook extends Hook {
  private final MethodType hooked;
  private final boolean optional;

  private IntegerHook(String name, MethodType hooked, boolean optional) {
    super(IntegerHooks.class, name, functionType(hooked));
    this.hooked = hooked;
    this.optional = optional;
  }

  /** A type that returns void is a constructor's. Any other is that of the method so named. */
  static Hook ofPublic(String name, MethodType hooked) {
    return new IntegerHook(name, hooked, false);
  }

  /** The same, for a member that another JDK may lack. */
  static Hook ofPrivate(String name, MethodType hooked) {
    return new IntegerHook(name, hooked, true);
  }

  private static MethodType functionType(MethodType hooked) {
    Class<?> result = hooked.returnType();
    return result == void.class
        ? hooked.changeReturnType(BigInteger.class)
        : hooked
            .insertParameterTypes(0, BigInteger.class)
            .changeReturnType(result == boolean.class ? Boolean.class : result);
  }

  @Override
  boolean isOptional() {
    return optional;
  }

  @Override
  String method() {
    return isConstructor() ? "<init>" : name();
  }

  @Override
  String descriptor() {
    return hooked.toMethodDescriptorString();
  }

  @Override
  void pushArguments(Code code) {
    int slot = isConstructor() ? 1 : 0;
    for (Class<?> parameter : type().parameterArray()) {
      code.load(parameter == int.class ? Code.ILOAD : Code.ALOAD, slot++);
    }
  }

  @Override
  void returnResult(Code code) {
    if (isConstructor()) {
      // this(result.mag, result.signum)
      code.load(Code.ALOAD, 0).add(Code.SWAP).add(Code.DUP);
      code.member(Code.GETFIELD, BIG_INTEGER, "mag", "[I").add(Code.SWAP);
      code.member(Code.GETFIELD, BIG_INTEGER, "signum", "I");
      code.member(Code.INVOKESPECIAL, BIG_INTEGER, "<init>", "([II)V").add(Code.RETURN);
    } else if (hooked.returnType() == boolean.class) {
      code.member(Code.INVOKEVIRTUAL, "java/lang/Boolean", "booleanValue", "()Z").add(Code.IRETURN);
    } else {
      code.add(Code.ARETURN);
    }
  }

  private boolean isConstructor() {
    return hooked.returnType() == void.class;
  }
}
