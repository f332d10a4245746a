package org.limber.agent.hooks;

import static org.limber.agent.classfile.NewClass.ABSTRACT;
import static org.limber.agent.classfile.NewClass.FINAL;
import static org.limber.agent.classfile.NewClass.PROTECTED;
import static org.limber.agent.classfile.NewClass.PUBLIC;
import static org.limber.agent.classfile.NewClass.STATIC;

import java.lang.invoke.MethodHandles;
import java.math.RoundingMode;
import java.util.List;
import org.limber.agent.classfile.Code;
import org.limber.agent.classfile.NewClass;

/**
 * Two generated classes, through which java.math reaches a class loader that it cannot name:
 *
 * <pre>
 * public abstract class LimberBridge {                  // in java.math
 *   &#64;Stable static LimberBridge instance;
 *   protected LimberBridge() { instance = requireNonNullElse(instance, this); }
 *   public abstract BigInteger gcd(BigInteger a, BigInteger b);    // one for each hook
 * }
 *
 * final class Forwarder extends LimberBridge {          // in this package
 *   static { new Forwarder(); }
 *   public BigInteger gcd(BigInteger a, BigInteger b) { return IntegerHooks.gcd(a, b); }
 * }
 * </pre>
 *
 * <p>The JIT compiler takes a field marked Stable for a constant, and so inlines the test that
 * leaves small operands to the JDK. Method handles would do as well, but take far longer to link.
 */
final class Bridge {
  private static final String NAME = "java/math/LimberBridge";
  private static final String DESCRIPTOR = "L" + NAME + ";";
  private static final String FIELD = "instance";
  private static final String OBJECT = "Ljava/lang/Object;";

  private Bridge() {}

  /** Defines both classes. Needs java.math to be open to this module. */
  static void define(List<Hook> hooks) throws IllegalAccessException {
    MethodHandles.Lookup here = MethodHandles.lookup();
    // Any class of java.math will do, but for those that are about to be patched.
    MethodHandles.privateLookupIn(RoundingMode.class, here).defineClass(bridge(hooks));
    here.ensureInitialized(here.defineClass(forwarder(hooks)));
  }

  /** Returns the code, for a class of java.math, that calls a hook's function. */
  static Code call(Hook hook, Code code) {
    hook.pushArguments(code.member(Code.GETSTATIC, NAME, FIELD, DESCRIPTOR));
    return code.member(Code.INVOKEVIRTUAL, NAME, hook.name(), hook.functionDescriptor());
  }

  private static byte[] bridge(List<Hook> hooks) {
    NewClass type = new NewClass(PUBLIC | ABSTRACT, NAME, "java/lang/Object");
    type.field(STATIC, FIELD, DESCRIPTOR, "Ljdk/internal/vm/annotation/Stable;");
    Code init = superConstructor(type, "java/lang/Object");
    init.member(Code.GETSTATIC, NAME, FIELD, DESCRIPTOR).load(Code.ALOAD, 0);
    init.member(
        Code.INVOKESTATIC,
        "java/util/Objects",
        "requireNonNullElse",
        "(" + OBJECT + OBJECT + ")" + OBJECT);
    init.cast(NAME).member(Code.PUTSTATIC, NAME, FIELD, DESCRIPTOR);
    type.method(PROTECTED, "<init>", "()V", init.add(Code.RETURN));
    for (Hook hook : hooks) {
      type.abstractMethod(hook.name(), hook.functionDescriptor());
    }
    return type.toBytes();
  }

  private static byte[] forwarder(List<Hook> hooks) {
    String name = Bridge.class.getPackageName().replace('.', '/') + "/Forwarder";
    NewClass type = new NewClass(FINAL, name, NAME);
    type.method(STATIC, "<clinit>", "()V", type.code().construct(name).add(Code.RETURN));
    type.method(PROTECTED, "<init>", "()V", superConstructor(type, NAME).add(Code.RETURN));
    for (Hook hook : hooks) {
      String descriptor = hook.functionDescriptor();
      Code code = type.code().loadAll(hook.functionParameters(), 1);
      code.member(Code.INVOKESTATIC, nameOf(hook.owner()), hook.name(), descriptor);
      if (Report.isWanted()) {
        Report.include(hook);
        code.add(Code.DUP).string(hook.name());
        code.member(
            Code.INVOKESTATIC, nameOf(Report.class), "count", "(" + OBJECT + Hook.STRING + ")V");
      }
      type.method(PUBLIC, hook.name(), descriptor, code.add(Code.ARETURN));
    }
    return type.toBytes();
  }

  private static Code superConstructor(NewClass type, String superclass) {
    return type.code().load(Code.ALOAD, 0).member(Code.INVOKESPECIAL, superclass, "<init>", "()V");
  }

  private static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
