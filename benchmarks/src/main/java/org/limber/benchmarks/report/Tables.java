package org.limber.benchmarks.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.limber.benchmarks.report.Row.Verdict;
import org.limber.benchmarks.workload.Floor;

/** Writes rows as Markdown tables, padded so that they also read well in a terminal. */
public final class Tables {
  private static final int WORST_ROWS = 3;

  private Tables() {}

  /** Returns one table for each CPU, back end and JDK among the rows. */
  public static String markdown(List<Row> rows) {
    return rows.stream()
        .collect(groupingBy(Row::setting, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Tables::section)
        .collect(joining("\n"));
  }

  /** Returns one row as a line of progress. */
  public static String line(Row row) {
    String ratios =
        row.rivals().stream()
            .map(rival -> ", " + ratio(row.ratio(rival)) + " " + rival)
            .collect(joining());
    return label(row) + ": " + time(row.limberNanos()) + ratios;
  }

  private static String section(List<Row> rows) {
    List<String> rivals = rows.stream().flatMap(row -> row.rivals().stream()).distinct().toList();
    List<Row> byMargin =
        rows.stream()
            .filter(row -> row.margin().isPresent())
            .sorted(Comparator.comparingDouble(row -> row.margin().orElseThrow()))
            .toList();
    List<Row> worst = byMargin.subList(0, Math.min(WORST_ROWS, byMargin.size() / 2));

    List<String> header = new ArrayList<>(List.of("Operation", "Bits", "Limber"));
    rivals.forEach(rival -> header.add("vs " + rival));
    header.addAll(List.of("vs fastest", "Floor", "Margin", "Verdict"));
    List<List<String>> lines = new ArrayList<>(List.of(header));
    rows.forEach(row -> lines.add(cells(row, rivals, worst.contains(row))));
    return "## " + rows.get(0).setting() + "\n\n" + grid(lines) + shortRows(byMargin);
  }

  private static List<String> cells(Row row, List<String> rivals, boolean worst) {
    List<String> cells =
        new ArrayList<>(List.of(row.workload(), bits(row), time(row.limberNanos())));
    for (String rival : rivals) {
      cells.add(row.nanos().containsKey(rival) ? ratio(row.ratio(rival)) : "");
    }
    cells.add(row.ratioToFastest().stream().mapToObj(Tables::ratio).collect(joining()));
    cells.add(row.floors().stream().map(Tables::floor).collect(joining(", ")));
    cells.add(row.margin().isPresent() ? margin(row) : "");
    cells.add(verdict(row.verdict()) + (worst ? " (worst)" : ""));
    return cells;
  }

  private static String shortRows(List<Row> byMargin) {
    String list =
        byMargin.stream()
            .filter(row -> row.verdict() == Verdict.SHORT)
            .map(row -> "- " + label(row) + ": " + margin(row) + "\n")
            .collect(joining());
    return list.isEmpty() ? "" : "\nShort of a floor, worst margin first:\n\n" + list;
  }

  private static String grid(List<List<String>> lines) {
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

  private static String verdict(Verdict verdict) {
    return switch (verdict) {
      case NO_FLOOR -> "";
      case HOLDS -> "holds";
      case INCOMPLETE -> "rival not timed";
      case SHORT -> "**SHORT**";
    };
  }

  private static String floor(Floor floor) {
    if (floor.equals(Floor.NEVER_SLOWER)) {
      return "never slower";
    }
    String rival = floor.rivals().size() == 1 ? floor.rivals().get(0) : "best peer";
    return BigDecimal.valueOf(floor.ratio()).stripTrailingZeros().toPlainString() + "x " + rival;
  }

  private static String label(Row row) {
    return row.workload() + ", " + bits(row) + " bits";
  }

  private static String bits(Row row) {
    return String.format(Locale.ROOT, "%,d", row.bits());
  }

  // Rounded down, so that a short row never reads 1.00.
  private static String margin(Row row) {
    return BigDecimal.valueOf(row.margin().orElseThrow())
        .setScale(2, RoundingMode.FLOOR)
        .toPlainString();
  }

  private static String ratio(double ratio) {
    return String.format(Locale.ROOT, ratio < 10 ? "%.2fx" : "%.1fx", ratio);
  }

  private static String time(double nanos) {
    List<String> units = List.of("ns", "us", "ms", "s");
    BigDecimal value = BigDecimal.valueOf(nanos).round(new MathContext(3));
    int unit = 0;
    while (value.doubleValue() >= 1000 && unit < units.size() - 1) {
      value = value.movePointLeft(3).round(new MathContext(3));
      unit++;
    }
    return value.setScale(value.scale() + 3 - value.precision()).toPlainString()
        + " "
        + units.get(unit);
  }
}
