package org.limber.benchmarks.report;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.limber.measure.Floor;
import org.limber.measure.Units;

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

  /** Returns a rival's time, and Limber's ratio to it. */
  static String rival(Row row, String name) {
    Double nanos = row.nanos().get(name);
    return nanos == null ? "" : Units.time(nanos) + " (" + Units.ratio(row.ratio(name)) + ")";
  }

  static String ratioToFastest(Row row) {
    return row.ratioToFastest().stream().mapToObj(Units::ratio).collect(joining());
  }

  /** Returns the ratio to the fastest rival with its name, for a table that lists no rivals. */
  static String fastestRival(Row row) {
    return row.rivals().stream()
        .min(comparingDouble(row::ratio))
        .map(name -> Units.ratio(row.ratio(name)) + " " + name)
        .orElse("");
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
      return floor.ratio() < 1 ? "never slower" : Units.time(floor.slackNanos()) + " more at most";
    }
    String rival =
        floor.rivals().size() == 1
            ? floor.rivals().get(0)
            : "best of " + String.join("/", floor.rivals());
    String goal = floor.goal() > 0 ? " (goal " + shortRatio(floor.goal()) + ")" : "";
    return shortRatio(floor.ratio()) + " " + rival + goal;
  }

  private static String shortRatio(double ratio) {
    return BigDecimal.valueOf(ratio).round(new MathContext(3)).stripTrailingZeros().toPlainString()
        + "x";
  }
}
