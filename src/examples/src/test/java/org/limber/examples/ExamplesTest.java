package org.limber.examples;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** Runs every program in this package. Each checks its own results, and throws if one is wrong. */
class ExamplesTest {
  static List<Class<?>> programs() {
    return ReflectionSupport.findAllClassesInPackage(
        ExamplesTest.class.getPackageName(),
        type -> Arrays.stream(type.getDeclaredMethods()).anyMatch(m -> m.getName().equals("main")),
        name -> true);
  }

  @ParameterizedTest
  @MethodSource("programs")
  void passesItsOwnChecks(Class<?> program) throws NoSuchMethodException {
    Method main = program.getMethod("main", String[].class);
    assertDoesNotThrow(() -> main.invoke(null, (Object) new String[0]));
  }
}
