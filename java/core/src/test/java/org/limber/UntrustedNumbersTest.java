package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.limber.algorithm.Division;
import org.limber.algorithm.Exponentiation;
import org.limber.algorithm.Gcd;
import org.limber.algorithm.Multiplication;
import org.limber.algorithm.Reduction;
import org.limber.internal.jni.JdkInternals;

/** Every public method goes by a number's value, whatever the object says about itself. */
class UntrustedNumbersTest {
  private static final BigInteger ODD = new BigInteger(1100, new Random(1)).setBit(0);
  private static final List<BigInteger> VALUES =
      List.of(ZERO, ONE, BigInteger.valueOf(-7), ONE.shiftLeft(700), ODD);

  /** The JDK gets true answers, and any other caller fails the test. */
  private static final class Subclass extends BigInteger {
    Subclass(BigInteger value) {
      super(value.toByteArray());
    }

    private static <T> T forTheJdk(T answer) {
      StackTraceElement[] stack = new Throwable().getStackTrace();
      assertTrue(
          stack[2].getClassName().startsWith("java.math."), () -> stack[2] + " trusts " + stack[1]);
      return answer;
    }

    @Override
    public int signum() {
      return forTheJdk(super.signum());
    }

    @Override
    public int bitLength() {
      return forTheJdk(super.bitLength());
    }

    @Override
    public int getLowestSetBit() {
      return forTheJdk(super.getLowestSetBit());
    }

    @Override
    public boolean testBit(int n) {
      return forTheJdk(super.testBit(n));
    }

    @Override
    public int compareTo(BigInteger other) {
      return forTheJdk(super.compareTo(other));
    }

    @Override
    public BigInteger abs() {
      return forTheJdk(super.abs());
    }

    @Override
    public BigInteger negate() {
      return forTheJdk(super.negate());
    }

    @Override
    public BigInteger shiftRight(int n) {
      return forTheJdk(super.shiftRight(n));
    }

    @Override
    public BigInteger mod(BigInteger m) {
      return forTheJdk(super.mod(m));
    }

    @Override
    public byte[] toByteArray() {
      return forTheJdk(super.toByteArray());
    }
  }

  @Test
  void callsNoMethodOfASubclass() throws Exception {
    compareEveryMethod(Subclass::new);
  }

  @Test
  void ignoresLeadingZeroWords() throws Exception {
    compareEveryMethod(UntrustedNumbersTest::withLeadingZeros);
  }

  @Test
  void noNativeMethodHandsOutTheJdksLookup() {
    for (Method method : JdkInternals.class.getDeclaredMethods()) {
      assertFalse(method.getReturnType() == MethodHandles.Lookup.class, method.toString());
      if (Modifier.isNative(method.getModifiers())) {
        assertTrue(
            List.of(MethodHandle.class, VarHandle.class).contains(method.getReturnType()),
            method.toString());
        assertEquals(0, method.getParameterCount(), "A caller must not choose the member");
      }
    }
  }

  /** Makes what a race in the JDK's constructor can leave: even 0 then has a sign. */
  private static BigInteger withLeadingZeros(BigInteger x) {
    int[] words = new int[x.abs().bitLength() / Integer.SIZE + 3];
    Arrays.setAll(words, i -> x.abs().shiftRight((words.length - 1 - i) * Integer.SIZE).intValue());
    try {
      Method adopt = JdkInternals.class.getDeclaredMethod("adopt", int[].class, int.class);
      adopt.setAccessible(true);
      return (BigInteger) adopt.invoke(null, words, x.signum() | 1);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private static void compareEveryMethod(UnaryOperator<BigInteger> disguise) throws Exception {
    Modulus modulus = Modulus.of(ODD);
    int calls = 0;
    try (Engine engine = Engine.local(1)) {
      for (Object target :
          List.of(
              Limber.class,
              Primes.class,
              modulus,
              Modulus.of(ODD.add(ONE)),
              modulus.one(),
              modulus.fixedBase(BigInteger.TEN, 1200),
              FactoredModulus.of(ODD, ODD.add(BigInteger.TWO)),
              BinaryField.AES,
              Multiplication.KARATSUBA,
              Division.NEWTON,
              Gcd.LEHMER,
              Exponentiation.FIXED_WINDOW,
              Reduction.MONTGOMERY,
              Reduction.BARRETT.prepare(ODD))) {
        for (Method method : (target instanceof Class<?> c ? c : target.getClass()).getMethods()) {
          if (Arrays.stream(method.getParameterTypes())
              .anyMatch(UntrustedNumbersTest::hasNumbers)) {
            calls += compare(target, method, disguise);
          }
        }
      }
      for (BigInteger x : VALUES) {
        BigInteger y = disguise.apply(x);
        assertSameOutcome(() -> powers(engine, x), () -> powers(engine, y), x);
        assertSameOutcome(
            () -> engine.isProbablePrimeAll(List.of(x, x), 10),
            () -> engine.isProbablePrimeAll(List.of(y, y), 10),
            x);
      }
    }
    assertTrue(calls > 1000, calls + " calls");
  }

  private static List<BigInteger> powers(Engine engine, BigInteger x) {
    return engine.modPowAll(List.of(new ModPow(x, x, ODD), new ModPow(ODD, ODD, x)));
  }

  private static boolean hasNumbers(Class<?> type) {
    return type == BigInteger.class || type == List.class;
  }

  /** Gives the method every combination of the values. Returns how many there were. */
  private static int compare(Object target, Method method, UnaryOperator<BigInteger> disguise) {
    List<List<Object>> combinations = List.of(List.of());
    for (Class<?> type : method.getParameterTypes()) {
      List<List<Object>> longer = new ArrayList<>();
      for (List<Object> start : combinations) {
        for (Object choice : choices(type)) {
          longer.add(new ArrayList<>(start));
          longer.get(longer.size() - 1).add(choice);
        }
      }
      combinations = longer;
    }
    for (List<Object> arguments : combinations) {
      assertSameOutcome(
          () -> call(target, method, arguments, x -> x),
          () -> call(target, method, arguments, disguise),
          method,
          arguments);
    }
    return combinations.size();
  }

  private static List<?> choices(Class<?> type) {
    if (hasNumbers(type)) {
      return VALUES;
    }
    if (type == int.class) {
      return List.of(3, 40);
    }
    return type == Reduction.class ? List.of(Reduction.MONTGOMERY) : List.of();
  }

  private static Object call(
      Object target, Method method, List<Object> values, UnaryOperator<BigInteger> disguise)
      throws Exception {
    Object[] arguments = values.toArray();
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof BigInteger x) {
        BigInteger y = disguise.apply(x);
        arguments[i] = method.getParameterTypes()[i] == List.class ? List.of(y, y) : y;
      }
    }
    try {
      Object result = method.invoke(target, arguments);
      // Prepared objects have no equals.
      boolean prepared =
          result.getClass().getMethod("equals", Object.class).getDeclaringClass() == Object.class
              && !result.getClass().isArray();
      return prepared ? result.getClass() : result;
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (Exception) e.getCause();
    }
  }
}
