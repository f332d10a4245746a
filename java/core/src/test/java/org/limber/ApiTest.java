package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Fails when the running JDK's BigInteger has something public that the facade misses. */
class ApiTest {
  /** These return no number, and take linear time at most. */
  private static final Set<String> INHERITED =
      Set.of(
          "bitCount",
          "bitLength",
          "byteValueExact",
          "compareTo",
          "doubleValue",
          "equals",
          "floatValue",
          "getLowestSetBit",
          "hashCode",
          "intValue",
          "intValueExact",
          "longValue",
          "longValueExact",
          "shortValueExact",
          "signum",
          "testBit",
          "toByteArray");

  @Test
  void hasEveryMethod() {
    assertEquals(List.of(), missedBy(FastBigInteger.class));
  }

  @Test
  void aMissingMethodIsNoticed() {
    assertTrue(missedBy(String.class).containsAll(List.of("modPow", "valueOf", "sqrt")));
  }

  @Test
  void hasEveryConstructor() throws NoSuchMethodException {
    for (Constructor<?> constructor : BigInteger.class.getConstructors()) {
      assertTrue(
          Modifier.isPublic(
              FastBigInteger.class
                  .getDeclaredConstructor(constructor.getParameterTypes())
                  .getModifiers()));
    }
  }

  @Test
  void hasEveryConstant() throws ReflectiveOperationException {
    for (Field constant : BigInteger.class.getFields()) {
      Field own = FastBigInteger.class.getDeclaredField(constant.getName());
      assertEquals(FastBigInteger.class, own.getType());
      assertEquals(constant.get(null), own.get(null));
    }
  }

  private static List<String> missedBy(Class<?> type) {
    return Arrays.stream(BigInteger.class.getDeclaredMethods())
        .filter(m -> Modifier.isPublic(m.getModifiers()) && !INHERITED.contains(m.getName()))
        .filter(m -> Arrays.stream(type.getDeclaredMethods()).noneMatch(own -> replaces(own, m)))
        .map(Method::getName)
        .toList();
  }

  /** The JVM overrides a method only with one of the same return type, such as a bridge. */
  private static boolean replaces(Method own, Method inherited) {
    return own.getName().equals(inherited.getName())
        && Arrays.equals(own.getParameterTypes(), inherited.getParameterTypes())
        && own.getReturnType()
            == (Modifier.isStatic(inherited.getModifiers())
                ? FastBigInteger.class
                : inherited.getReturnType());
  }
}
