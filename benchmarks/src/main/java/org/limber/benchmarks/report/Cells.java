package org.limber.benchmarks.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.limber.benchmarks.workload.Floor;

/** The text of a table's cells, and their layout. A cell with nothing to say is empty. */
public final class Cells {
  private Cells() {}

  /** Returns a Markdown table, padded so that it also reads well in a terminal. */
  public static String grid(List<List<String>> lines) {
    int[] widths =
        IntStream.range(0, lines.get(0).size())
            .map(i -> lines.stream().mapToInt(line -> line.get(i).length()).max().orElseThrow())
            .toArray();
    StringBuilder text = new StringBuilder();
    List<List<String>> ruled = new ArrayList<>(lines);
    ruled.add(1, IntStream.of(widths).mapToObj("-"::repeat).toList());
    for (List<String> line : ruled) {
      for (int i = 0; i < widths.length; i++) {
        text.append("| ").append(line.get(i));
        text.append(" ".repeat(widths[i] - line.get(i).length() + 1));
      }
      text.append("|\n");
    }
    return text.toString();
  }

  /** Returns a time to three digits, with its unit. */
  public static String time(double nanos) {
    List<String> units = List.of("ns", "us", "ms", "s");
    BigDecimal value = BigDecimal.valueOf(nanos).round(new MathContext(3));
    int unit = 0;
    while (value.doubleValue() >= 1000 && unit < units.size() - 1) {
      value = value.movePointLeft(3).round(new MathContext(3));
      unit++;
    }
    int scale = value.scale() + 3 - value.precision();
    return value.setScale(scale).toPlainString() + " " + units.get(unit);
  }

  static String bits(Row row) {
    return String.format(Locale.ROOT, "%,d", row.bits());
  }

  static String ratio(double ratio) {
    return String.format(Locale.ROOT, ratio < 10 ? "%.2fx" : "%.1fx", ratio);
  }

  static String ratioToFastest(Row row) {
    return row.ratioToFastest().stream().mapToObj(Cells::ratio).collect(joining());
  }

  static String floors(Row row) {
    return row.floors().stream().map(Cells::floor).collect(joining(", "));
  }

  // Rounded down, so that a short row never reads 1.00.
  static String margin(Row row) {
    return row.margin().stream()
        .mapToObj(margin -> BigDecimal.valueOf(margin).setScale(2, RoundingMode.FLOOR))
        .map(BigDecimal::toPlainString)
        .collect(joining());
  }

  private static String floor(Floor floor) {
    if (floor.slackNanos() > 0) {
      return floor.ratio() < 1 ? "never slower" : time(floor.slackNanos()) + " more at most";
    }
    String rival = floor.rivals().size() == 1 ? floor.rivals().get(0) : "best peer";
    BigDecimal ratio = BigDecimal.valueOf(floor.ratio()).round(new MathContext(3));
    return ratio.stripTrailingZeros().toPlainString() + "x " + rival;
  }
}
