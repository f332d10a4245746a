package org.limber.agent.hooks;

import java.util.ArrayList;
import java.util.List;
import org.limber.agent.classfile.Code;

/**
 * A hook in a method or constructor of BigInteger. Its function, in {@link IntegerHooks}, gets the
 * receiver if there is one, and then the arguments.
 */
final class IntegerHook extends Hook {
  /** In place of a result, this marks a constructor. Any other hook has its method's name. */
  static final String CONSTRUCTOR = "V";

  static final String BOOLEAN = "Z";

  private final String result;
  private final String descriptor;
  private final boolean optional;

  private IntegerHook(String result, String name, List<String> parameters, boolean optional) {
    super(IntegerHooks.class, name, withReceiver(result, parameters), functionResult(result));
    this.result = result;
    this.descriptor = descriptorOf(parameters, result);
    this.optional = optional;
  }

  /** Takes the hooked method's signature, in the order in which Java writes it. */
  static Hook ofPublic(String result, String name, String... parameters) {
    return new IntegerHook(result, name, List.of(parameters), false);
  }

  /** The same, for a member that another JDK may lack. */
  static Hook ofPrivate(String result, String name, String... parameters) {
    return new IntegerHook(result, name, List.of(parameters), true);
  }

  private static List<String> withReceiver(String result, List<String> parameters) {
    List<String> all = new ArrayList<>(parameters);
    if (!result.equals(CONSTRUCTOR)) {
      all.add(0, NUMBER);
    }
    return all;
  }

  private static String functionResult(String result) {
    return switch (result) {
      case CONSTRUCTOR -> NUMBER;
      case BOOLEAN -> "Ljava/lang/Boolean;";
      default -> result;
    };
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
    return descriptor;
  }

  @Override
  void pushArguments(Code code) {
    code.loadAll(functionParameters(), isConstructor() ? 1 : 0);
  }

  @Override
  void returnResult(Code code) {
    if (isConstructor()) {
      // this(result.mag, result.signum)
      code.load(Code.ALOAD, 0).add(Code.SWAP).add(Code.DUP);
      code.member(Code.GETFIELD, BIG_INTEGER, "mag", "[I").add(Code.SWAP);
      code.member(Code.GETFIELD, BIG_INTEGER, "signum", "I");
      code.member(Code.INVOKESPECIAL, BIG_INTEGER, "<init>", "([II)V").add(Code.RETURN);
    } else if (result.equals(BOOLEAN)) {
      code.member(Code.INVOKEVIRTUAL, "java/lang/Boolean", "booleanValue", "()Z").add(Code.IRETURN);
    } else {
      code.add(Code.ARETURN);
    }
  }

  private boolean isConstructor() {
    return result.equals(CONSTRUCTOR);
  }
}
