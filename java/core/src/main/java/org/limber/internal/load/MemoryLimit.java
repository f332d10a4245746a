package org.limber.internal.load;

import java.util.concurrent.atomic.AtomicBoolean;
import org.limber.internal.tuning.BadSettingException;

/**
 * The setting {@code limber.memory}: the most native working memory for all threads together.
 *
 * <p>The C core keeps the budget. A call that cannot fit it throws an {@link OutOfMemoryError} that
 * names the setting, which a caller with the JDK to fall back on hands to {@link #fallBack}.
 */
public final class MemoryLimit {
  private static final String PROPERTY = "limber.memory";

  /** Each is 1,024 times the one before, and the first is 1,024 bytes. */
  private static final String UNITS = "kmgt";

  private static final int UNIT_BITS = 10;

  private static final AtomicBoolean WARNED = new AtomicBoolean();

  private MemoryLimit() {}

  /** Returns the budget in bytes. */
  static long requested() {
    String value = System.getProperty(PROPERTY, "").strip();
    return value.isEmpty() ? Runtime.getRuntime().maxMemory() / 2 : parse(value);
  }

  /** Reads a size that is written as for {@code -Xmx}. */
  static long parse(String size) {
    int unit = UNITS.indexOf(Character.toLowerCase(size.charAt(size.length() - 1))) + 1;
    try {
      long count = Long.parseLong(size, 0, size.length() - Integer.signum(unit), 10);
      if (count >= 0 && count <= Long.MAX_VALUE >> (unit * UNIT_BITS)) {
        return count << (unit * UNIT_BITS);
      }
    } catch (NumberFormatException e) {
      throw notASize(size);
    }
    throw notASize(size);
  }

  private static BadSettingException notASize(String size) {
    return new BadSettingException(PROPERTY + "=" + size + " is not a size such as 512m or 4g");
  }

  /**
   * Returns if the error says that a call does not fit the budget, so that the JDK can answer, and
   * warns the first time. It throws any other error again.
   */
  public static void fallBack(OutOfMemoryError error) {
    if (!String.valueOf(error.getMessage()).contains(PROPERTY)) {
      throw error;
    }
    if (!WARNED.getAndSet(true)) {
      Warnings.warn(
          "Limber left a call to the JDK's code, which is far slower. " + error.getMessage());
    }
  }
}
