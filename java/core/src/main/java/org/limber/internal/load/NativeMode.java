package org.limber.internal.load;

import java.util.Locale;

/**
 * The values of {@code limber.native}.
 *
 * <p>The agent compiles this file for Java 8 too, so it uses nothing newer, and nothing else of
 * Limber's.
 */
public enum NativeMode {
  /** Native code if it starts, and otherwise the JDK's with one warning. */
  AUTO,
  /** Native code, or an error. */
  REQUIRE,
  /** The JDK's code, with no warning. */
  OFF;

  /**
   * Returns the mode that the system property asks for now.
   *
   * @throws IllegalArgumentException if it names no mode
   */
  public static NativeMode requested() {
    String value = System.getProperty("limber.native", "").trim();
    try {
      return value.isEmpty() ? AUTO : valueOf(value.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "limber.native=" + value + " is not one of auto, require, off", e);
    }
  }
}
