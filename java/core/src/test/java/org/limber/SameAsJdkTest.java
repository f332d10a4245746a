package org.limber;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** Each method of the running JDK's BigInteger, against the facade and Limber's namesake. */
@EveryBackend
@AlsoWithoutNative
class SameAsJdkTest {
  private static final int ROUNDS = 200;

  private final Operands operands = new Operands();

  static Stream<Method> methods() {
    return Arrays.stream(BigInteger.class.getDeclaredMethods())
        .filter(
            m ->
                Modifier.isPublic(m.getModifiers())
                    && !Modifier.isStatic(m.getModifiers())
                    && !m.isBridge())
        .sorted(Comparator.comparing(Method::toString));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void onSeededOperands(Method method) {
    for (int round = 0; round < ROUNDS; round++) {
      int bits = round % 40 == 0 ? mostBits(method) : round % 2 == 0 ? mostBits(method) / 8 : 130;
      BigInteger x = operands.any(bits);
      check(
          method,
          x,
          Arrays.stream(method.getParameterTypes())
              .map(type -> type == int.class ? integer(method, bits) : operands.any(bits))
              .toArray());
    }
  }

  @ParameterizedTest
  @MethodSource("methods")
  void onTheSmallestNumbers(Method method) {
    Class<?>[] types = method.getParameterTypes();
    int cases = (int) Math.pow(7, types.length + 1);
    for (int code = 0; code < cases; code++) {
      Object[] arguments = new Object[types.length];
      for (int i = 0, rest = code / 7; i < types.length; i++, rest /= 7) {
        arguments[i] =
            types[i] == int.class ? (Object) (rest % 7 - 2) : BigInteger.valueOf(rest % 7 - 2);
      }
      check(method, BigInteger.valueOf(code % 7 - 2), arguments);
    }
  }

  @ParameterizedTest
  @MethodSource("methods")
  void onNullsAndOnOneObjectEverywhere(Method method) {
    for (int bits : new int[] {0, 1, 64, mostBits(method) / 4}) {
      BigInteger x = operands.ofBits(bits);
      Class<?>[] types = method.getParameterTypes();
      Object[] arguments = Arrays.stream(types).map(type -> type == int.class ? 2 : x).toArray();
      check(method, x, arguments);
      for (int i = 0; i < types.length && types[i] != int.class; i++) {
        Object[] withNull = arguments.clone();
        withNull[i] = null;
        check(method, x, withNull);
      }
    }
  }

  /** As long as the JDK answers quickly. */
  private static int mostBits(Method method) {
    return switch (method.getName()) {
      case "nextProbablePrime" -> 300;
      case "modPow", "isProbablePrime", "pow" -> 1_600;
      case "gcd", "modInverse", "sqrt", "sqrtAndRemainder" -> 12_000;
      case "multiply",
          "parallelMultiply",
          "divide",
          "remainder",
          "mod",
          "divideAndRemainder",
          "toString" ->
          60_000;
      default -> 2_000;
    };
  }

  private Object integer(Method method, int bits) {
    return switch (method.getName()) {
      // With little certainty, the answer for a composite is a matter of chance.
      case "isProbablePrime" -> operands.between(0, 9) == 0 ? operands.between(-1, 0) : 100;
      case "pow", "toString", "rootn", "rootnAndRemainder" -> operands.between(-1, 38);
      default -> operands.between(-bits, 2 * bits);
    };
  }

  private void check(Method method, BigInteger x, Object[] arguments) {
    Object[] all = Stream.concat(Stream.of(x), Arrays.stream(arguments)).toArray();
    Object[] before = snapshot(all);
    FastBigInteger fast = FastBigInteger.of(x);
    Object[] mixed =
        Arrays.stream(arguments)
            .map(
                a ->
                    a == x
                        ? fast
                        : a instanceof BigInteger b && operands.random().nextBoolean()
                            ? FastBigInteger.of(b)
                            : a)
            .toArray();
    assertSameOutcome(
        () -> call(method, x, arguments), () -> staysFast(call(method, fast, mixed)), method, all);

    List<Class<?>> types =
        Stream.concat(Stream.of(BigInteger.class), Arrays.stream(method.getParameterTypes()))
            .toList();
    for (Method function : Limber.class.getMethods()) {
      if (function.getName().equals(method.getName())
          && types.equals(List.of(function.getParameterTypes()))) {
        assertSameOutcome(
            () -> call(method, x, arguments), () -> call(function, null, all), function, all);
      }
    }
    assertArrayEquals(before, snapshot(all), "an operand changed");
  }

  private static Object[] snapshot(Object[] values) {
    return Arrays.stream(values)
        .map(a -> a instanceof BigInteger b ? b.toByteArray() : a)
        .toArray();
  }

  private static Object staysFast(Object result) {
    for (Object part : result instanceof Object[] parts ? parts : new Object[] {result}) {
      if (part instanceof BigInteger) {
        assertEquals(FastBigInteger.class, part.getClass());
      }
    }
    return result;
  }

  private static Object call(Method method, Object receiver, Object[] arguments) throws Exception {
    try {
      return method.invoke(receiver, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Exception cause ? cause : e;
    }
  }
}
