package org.limber.internal.tuning;

import java.util.Locale;
import org.limber.internal.integer.Crossover;

/**
 * The measured lengths from which native code takes over from the JDK, for each back end. They are
 * in 32-bit words, and {@link Crossover} says what each one measures.
 */
public enum Handover {
  MULTIPLY(52, 28, 26),
  MULTIPLY_SHORTER(36, 8, 6),
  SQUARE(52, 28, 28),
  POW(96, 32, 28),
  DIVIDE(7, 7, 7),
  GCD(2, 2, 2),
  INVERSE(1, 1, 1),
  SQRT(3, 3, 3),
  FORMAT(3, 3, 3),
  PARSE(5, 5, 5);

  private final int portable;
  private final int adx;
  private final int ifma;

  Handover(int portable, int adx, int ifma) {
    this.portable = portable;
    this.adx = adx;
    this.ifma = ifma;
  }

  public String key() {
    return "native_" + name().toLowerCase(Locale.ROOT);
  }

  Threshold shipped(Backend backend) {
    return new Threshold(
        key(), 1, backend == Backend.IFMA ? ifma : backend == Backend.ADX ? adx : portable);
  }
}
