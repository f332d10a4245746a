package org.limber.agent.hooks;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Arithmetic;
import org.limber.internal.jni.Words;
import org.limber.internal.prime.Primality;
import org.limber.internal.prime.PrimeArithmetic;

/**
 * A method or constructor of BigInteger, and the static function that it asks first. The function
 * gets the receiver, if there is one, and the arguments. It returns the result, or null to leave
 * the work to the JDK.
 *
 * @param method the name in BigInteger's class file
 * @param type its type there
 * @param owner the function's class
 * @param function the function's name
 */
record Hook(String method, MethodType type, Class<?> owner, String function) {
  private static final String CONSTRUCTOR = "<init>";
  private static final Class<BigInteger> BIG = BigInteger.class;

  /** The first JDK that has parallelMultiply. */
  private static final int PARALLEL_MULTIPLY_JDK = 19;

  /** Fewer digits do not repay a copy into a string. */
  private static final int LEAST_COPIED_DIGITS = 100;

  /** Returns the hooks for this JDK, which must have every one of their methods. */
  static List<Hook> all() {
    MethodType binary = methodType(BIG, BIG);
    List<Hook> hooks =
        new ArrayList<>(
            List.of(
                of("multiply", binary),
                of("pow", methodType(BIG, int.class)),
                of("divide", binary),
                of("remainder", binary),
                of("divideAndRemainder", methodType(BigInteger[].class, BIG)),
                of("mod", binary),
                of("modInverse", binary),
                of("modPow", methodType(BIG, BIG, BIG)),
                of("gcd", binary),
                of("sqrt", methodType(BIG)),
                of("sqrtAndRemainder", methodType(BigInteger[].class)),
                of("toString", methodType(String.class, int.class)),
                ofPrimes("isProbablePrime", methodType(boolean.class, int.class)),
                ofPrimes("nextProbablePrime", methodType(BIG)),
                new Hook(
                    CONSTRUCTOR,
                    methodType(void.class, String.class, int.class),
                    Arithmetic.class,
                    "parse"),
                new Hook(
                    CONSTRUCTOR,
                    methodType(void.class, char[].class, int.class, int.class),
                    Hook.class,
                    "parseDigits"),
                // The JDK keeps its search and its Miller-Rabin loop, which draw from the caller's
                // Random.
                new Hook(
                    "passesLucasLehmer",
                    methodType(boolean.class),
                    Hook.class,
                    "passesLucasLehmer")));
    if (Runtime.version().feature() >= PARALLEL_MULTIPLY_JDK) {
      hooks.add(new Hook("parallelMultiply", binary, Arithmetic.class, "multiply"));
    }
    return hooks;
  }

  private static Hook of(String name, MethodType type) {
    return new Hook(name, type, Arithmetic.class, name);
  }

  private static Hook ofPrimes(String name, MethodType type) {
    return new Hook(name, type, PrimeArithmetic.class, name);
  }

  boolean isConstructor() {
    return method.equals(CONSTRUCTOR);
  }

  /** Returns a name that no other hook has. */
  String name() {
    return isConstructor() ? function : method;
  }

  MethodType functionType() {
    return isConstructor()
        ? type.changeReturnType(BIG)
        : type.insertParameterTypes(0, BIG).changeReturnType(type.wrap().returnType());
  }

  MethodHandle handle() throws ReflectiveOperationException {
    return MethodHandles.lookup().findStatic(owner, function, functionType());
  }

  /** For the constructor that BigDecimal parses its decimal digits with. */
  static @Nullable BigInteger parseDigits(char[] digits, int sign, int length) {
    BigInteger value =
        length < LEAST_COPIED_DIGITS ? null : Arithmetic.parse(new String(digits, 0, length), 10);
    return value != null && sign < 0 ? value.negate() : value;
  }

  /** The strong test takes the JDK's parameters, so whatever it passes, the JDK's passes too. */
  static @Nullable Boolean passesLucasLehmer(BigInteger n) {
    return (Words.bits(n) > Long.SIZE && Words.isOdd(n)) ? Primality.passesLucas(n) : null;
  }
}
