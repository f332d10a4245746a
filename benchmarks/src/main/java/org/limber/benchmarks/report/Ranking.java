package org.limber.benchmarks.report;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.limber.benchmarks.report.Row.Condition;
import org.limber.benchmarks.report.Row.Verdict;
import org.limber.measure.Units;

/** Lists the rows that most need work, worst first, whatever their back end and JDK. */
public final class Ranking {
  private static final int LISTED = 20;

  // A row costs clearly more than another when it is past both of these.
  private static final double CLEAR_FACTOR = 1.3;
  private static final double CLEAR_NANOS = 20;

  private Ranking() {}

  /** Returns the lists as Markdown. Every row that is short of a floor is there. */
  public static String markdown(List<Row> rows) {
    List<Row> warm = rows.stream().filter(row -> !isFirstCall(row)).toList();
    long shortRows = warm.stream().filter(Row::isShort).count();
    Stream<Row> byMargin = Tables.byMargin(warm).stream().limit(Math.max(LISTED, shortRows));
    Stream<Row> byRatio =
        warm.stream()
            .filter(row -> row.ratioToFastest().isPresent())
            .sorted(comparingDouble(row -> row.ratioToFastest().orElseThrow()));
    Stream<Row> firstCalls =
        rows.stream()
            .filter(Ranking::isFirstCall)
            .sorted(comparingDouble(Row::limberNanos).reversed());
    long unjudged = warm.stream().filter(row -> row.verdict() == Verdict.INCOMPLETE).count();
    return "%d rows: %d short of a floor, and %d with a floor whose rival was not timed.\n"
            .formatted(rows.size(), shortRows, unjudged)
        + section("Lowest margins", byMargin)
        + section("Lowest ratios to the fastest rival", byRatio.limit(LISTED))
        + section("Slower than a larger size, which is in the next row", inversions(warm))
        + section("Slowest first calls", firstCalls.limit(LISTED));
  }

  private static boolean isFirstCall(Row row) {
    return row.setting().condition() == Condition.FIRST_CALL;
  }

  private static Stream<Row> inversions(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> cheaperAndLarger(row, rows).stream().map(other -> List.of(row, other)))
        .sorted(comparingDouble(pair -> pair.get(1).limberNanos() / pair.get(0).limberNanos()))
        .limit(LISTED)
        .flatMap(List::stream);
  }

  private static Optional<Row> cheaperAndLarger(Row row, List<Row> rows) {
    return rows.stream()
        .filter(other -> other.setting().equals(row.setting()))
        .filter(other -> other.workload().equals(row.workload()) && other.bits() > row.bits())
        .min(comparingDouble(Row::limberNanos))
        .filter(other -> row.limberNanos() > CLEAR_FACTOR * other.limberNanos() + CLEAR_NANOS);
  }

  private static String section(String title, Stream<Row> rows) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("Operation", "Bits", "Setting", "Limber", "vs fastest", "Floor", "Margin"));
    rows.map(Ranking::cells).forEach(lines::add);
    return lines.size() == 1 ? "" : "\n## " + title + "\n\n" + Cells.grid(lines);
  }

  private static List<String> cells(Row row) {
    return List.of(
        row.workload(),
        Units.bits(row.bits()),
        row.setting().brief(),
        Units.time(row.limberNanos()),
        Cells.fastestRival(row),
        Cells.floors(row),
        Cells.margin(row));
  }
}
