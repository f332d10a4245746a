package org.limber.benchmarks.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.limber.benchmarks.report.Row.Verdict;
import org.limber.measure.Units;

/** Writes rows as Markdown tables. */
public final class Tables {
  private Tables() {}

  /** Returns one table for each CPU, back end and JDK among the rows, with or without floors. */
  public static String markdown(List<Row> rows, boolean floors) {
    return rows.stream()
        .collect(groupingBy(Row::setting, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(section -> section(section, floors))
        .collect(joining("\n"));
  }

  /** Returns one row as a line of progress. */
  public static String line(Row row) {
    String ratios =
        row.rivals().stream()
            .map(rival -> ", " + Units.ratio(row.ratio(rival)) + " " + rival)
            .collect(joining());
    return label(row) + ": " + Units.time(row.limberNanos()) + ratios;
  }

  /** Returns the rows that have a margin, the lowest first. */
  static List<Row> byMargin(List<Row> rows) {
    return rows.stream()
        .filter(row -> row.margin().isPresent())
        .sorted(Comparator.comparingDouble(row -> row.margin().orElseThrow()))
        .toList();
  }

  private static String section(List<Row> rows, boolean floors) {
    Map<String, Function<Row, String>> columns = new LinkedHashMap<>();
    columns.put("Operation", Row::workload);
    columns.put("Bits", row -> Units.bits(row.bits()));
    columns.put("Limber", row -> Units.time(row.limberNanos()));
    List<String> rivals = rows.stream().flatMap(row -> row.rivals().stream()).distinct().toList();
    rivals.forEach(rival -> columns.put(rival, row -> Cells.rival(row, rival)));
    if (rivals.size() > 1) {
      columns.put("vs fastest", Cells::ratioToFastest);
    }
    if (floors) {
      columns.put("Floor", Cells::floors);
      columns.put("Margin", Cells::margin);
      columns.put("Verdict", row -> verdict(row.verdict()));
    }
    List<List<String>> lines = new ArrayList<>(List.of(List.copyOf(columns.keySet())));
    rows.forEach(row -> lines.add(columns.values().stream().map(cell -> cell.apply(row)).toList()));
    return "## "
        + rows.get(0).setting()
        + "\n\n"
        + Cells.grid(lines)
        + (rivals.isEmpty()
            ? ""
            : "\nIn brackets: how many times as fast as that rival Limber is.\n")
        + (floors ? shortRows(byMargin(rows)) : "");
  }

  private static String shortRows(List<Row> byMargin) {
    String list =
        byMargin.stream()
            .filter(Row::isShort)
            .map(row -> "- " + label(row) + ": " + Cells.margin(row) + "\n")
            .collect(joining());
    return list.isEmpty() ? "" : "\nShort of a floor, worst margin first:\n\n" + list;
  }

  private static String verdict(Verdict verdict) {
    return switch (verdict) {
      case NO_FLOOR -> "";
      case HOLDS -> "holds";
      case INCOMPLETE -> "rival not timed";
      case SHORT -> "**SHORT**";
    };
  }

  private static String label(Row row) {
    return row.workload() + ", " + Units.bits(row.bits()) + " bits";
  }
}
