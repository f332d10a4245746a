package org.limber.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Writes times, ratios and sizes, the same in every locale. */
public final class Units {
  private static final List<String> OF_TIME = List.of("ns", "us", "ms", "s");
  private static final MathContext DIGITS = new MathContext(3);

  private Units() {}

  /** Returns a time to three digits, with its unit. */
  public static String time(double nanos) {
    BigDecimal value = BigDecimal.valueOf(nanos).round(DIGITS);
    int unit = 0;
    while (value.doubleValue() >= 1000 && unit < OF_TIME.size() - 1) {
      value = value.movePointLeft(3).round(DIGITS);
      unit++;
    }
    int scale = value.scale() + DIGITS.getPrecision() - value.precision();
    return value.setScale(scale).toPlainString() + " " + OF_TIME.get(unit);
  }

  /** Returns a ratio such as 0.95x or 12.3x. */
  public static String ratio(double ratio) {
    return String.format(Locale.ROOT, ratio < 10 ? "%.2fx" : "%.1fx", ratio);
  }

  /** Returns a size such as 4,096. */
  public static String bits(long bits) {
    return String.format(Locale.ROOT, "%,d", bits);
  }
}
