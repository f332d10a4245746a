package org.limber.internal.tuning;

import java.util.Locale;

/**
 * The rows of {@link Thresholds} that say from which length native code takes over from the JDK.
 * Each back end of the C core has its measured values, in 32-bit words.
 */
public enum Handover {
  MULTIPLY,
  MULTIPLY_SHORTER,
  SQUARE,
  POW,
  DIVIDE,
  GCD,
  INVERSE,
  SQRT,
  FORMAT,
  PARSE;

  /** Returns the name of this row. */
  public String key() {
    return "native_" + name().toLowerCase(Locale.ROOT);
  }
}
