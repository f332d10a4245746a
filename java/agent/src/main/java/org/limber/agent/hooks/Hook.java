package org.limber.agent.hooks;

import java.util.List;
import org.limber.agent.classfile.ClassFile;
import org.limber.agent.classfile.Code;

/**
 * One method of java.math, and the static function that it asks first: {@code r = function(...); if
 * (r != null) return r;}. The JDK's own code follows unchanged.
 *
 * <p>Types are given by their descriptors, because a class literal would load BigInteger before it
 * has its hooks.
 */
abstract class Hook {
  static final String BIG_INTEGER = "java/math/BigInteger";

  static final String NUMBER = "L" + BIG_INTEGER + ";";
  static final String NUMBERS = "[" + NUMBER;
  static final String STRING = "Ljava/lang/String;";

  private final Class<?> owner;
  private final String name;
  private final List<String> parameters;
  private final String functionDescriptor;

  /** Describes the function, which is in the class {@code owner}. No two hooks have one name. */
  Hook(Class<?> owner, String name, List<String> parameters, String result) {
    this.owner = owner;
    this.name = name;
    this.parameters = parameters;
    functionDescriptor = descriptorOf(parameters, result);
  }

  static String descriptorOf(List<String> parameters, String result) {
    return "(" + String.join("", parameters) + ")" + result;
  }

  final Class<?> owner() {
    return owner;
  }

  final String name() {
    return name;
  }

  final List<String> functionParameters() {
    return parameters;
  }

  final String functionDescriptor() {
    return functionDescriptor;
  }

  /**
   * Puts the hook into the class file.
   *
   * @throws UnsupportedOperationException if this JDK's class is not as the hook needs it
   */
  final void patch(ClassFile file) {
    Code answer = file.code();
    returnResult(answer);
    file.prepend(method(), descriptor(), Bridge.call(this, file.code()), answer);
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
