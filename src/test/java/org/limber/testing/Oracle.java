package org.limber.testing;

import static org.junit.jupiter.api.Assertions.fail;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Compares what two calls do: their values, or the classes and messages of their exceptions. */
public final class Oracle {
  private static final int SHOWN_CHARACTERS = 5000;

  private record Thrown(Class<?> type, String message) {}

  private Oracle() {}

  /**
   * Fails with the seed and the context, such as a name and the operands, unless both do the same.
   */
  public static void assertSameOutcome(
      Callable<?> expected, Callable<?> actual, Object... context) {
    Object wanted = outcome(expected);
    Object found = outcome(actual);
    if (!Objects.deepEquals(wanted, found)) {
      fail(
          "seed %d, %s:%nexpected %s%n but was %s"
              .formatted(Operands.SEED, show(context), show(wanted), show(found)));
    }
  }

  private static Object outcome(Callable<?> call) {
    try {
      return call.call();
    } catch (NullPointerException e) {
      // The JVM words this message from the names of variables.
      return new Thrown(e.getClass(), "");
    } catch (Exception e) {
      return new Thrown(e.getClass(), e.getMessage());
    }
  }

  private static String show(Object value) {
    if (value instanceof Object[] values) {
      return Arrays.stream(values).map(Oracle::show).collect(Collectors.joining(", ", "[", "]"));
    }
    String text =
        value instanceof BigInteger x
            ? "0x" + new BigInteger(x.toByteArray()).toString(16)
            : value instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(value);
    return text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
  }
}
