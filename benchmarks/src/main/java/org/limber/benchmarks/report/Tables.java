package org.limber.benchmarks.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.limber.benchmarks.report.Row.Verdict;

/** Writes rows as Markdown tables. */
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
            .map(rival -> ", " + Cells.ratio(row.ratio(rival)) + " " + rival)
            .collect(joining());
    return label(row) + ": " + Cells.time(row.limberNanos()) + ratios;
  }

  /** Returns the rows that have a margin, the lowest first. */
  static List<Row> byMargin(List<Row> rows) {
    return rows.stream()
        .filter(row -> row.margin().isPresent())
        .sorted(Comparator.comparingDouble(row -> row.margin().orElseThrow()))
        .toList();
  }

  private static String section(List<Row> rows) {
    List<String> rivals = rows.stream().flatMap(row -> row.rivals().stream()).distinct().toList();
    List<Row> byMargin = byMargin(rows);
    List<Row> worst = byMargin.subList(0, Math.min(WORST_ROWS, byMargin.size() / 2));

    List<String> header = new ArrayList<>(List.of("Operation", "Bits", "Limber"));
    rivals.forEach(rival -> header.add("vs " + rival));
    header.addAll(List.of("vs fastest", "Floor", "Margin", "Verdict"));
    List<List<String>> lines = new ArrayList<>(List.of(header));
    rows.forEach(row -> lines.add(cells(row, rivals, worst.contains(row))));
    return "## " + rows.get(0).setting() + "\n\n" + Cells.grid(lines) + shortRows(byMargin);
  }

  private static List<String> cells(Row row, List<String> rivals, boolean worst) {
    List<String> cells =
        new ArrayList<>(List.of(row.workload(), Cells.bits(row), Cells.time(row.limberNanos())));
    for (String rival : rivals) {
      cells.add(row.nanos().containsKey(rival) ? Cells.ratio(row.ratio(rival)) : "");
    }
    cells.addAll(List.of(Cells.ratioToFastest(row), Cells.floors(row), Cells.margin(row)));
    cells.add(verdict(row.verdict()) + (worst ? " (worst)" : ""));
    return cells;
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
    return row.workload() + ", " + Cells.bits(row) + " bits";
  }
}
