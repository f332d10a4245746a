package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.limber.Failures.assertFails;

import clojure.java.api.Clojure;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clojure never gets a FastBigInteger that was cut short in silence. */
class ClojureTest {
  private static final BigInteger LONG = BigInteger.TEN.pow(30);

  @ParameterizedTest
  @ValueSource(
      strings = {"(inc x)", "(inc' x)", "(* 2 x)", "(- x)", "(/ x 3)", "(< x 5)", "(zero? x)"})
  void itsArithmeticIsRefusedOnlyWhereItWouldBeWrong(String form) {
    assertRefused(() -> apply(form, FastBigInteger.of(LONG)));
    assertEquals(apply(form, 1000L), apply(form, FastBigInteger.valueOf(1000)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(.longValue x)",
        "(unchecked-long x)",
        "(inc (bigint x))",
        "(+ x 1N)",
        "(odd? x)"
      })
  void everyOtherCallerGetsTheJdksValue(String form) {
    assertEquals(apply(form, LONG), apply(form, FastBigInteger.of(LONG)));
  }

  @Test
  void aClojureThatLimberCannotLoadIsFoundThroughTheThread() throws Exception {
    URL[] path = {Limber.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader apart = new URLClassLoader(path, null)) {
      Object x =
          apart
              .loadClass(FastBigInteger.class.getName())
              .getMethod("of", BigInteger.class)
              .invoke(null, LONG);
      assertRefused(() -> apply("(inc x)", x));
      assertEquals(LONG.longValue(), ((Number) x).longValue());
    }
  }

  private static Object apply(String form, Object x) {
    Object function =
        Clojure.var("clojure.core", "eval").invoke(Clojure.read("(fn [x] " + form + ")"));
    return Clojure.var("clojure.core", "apply").invoke(function, new Object[] {x});
  }

  private static void assertRefused(Executable call) {
    assertFails(ArithmeticException.class, "toBigInteger()", call);
  }
}
