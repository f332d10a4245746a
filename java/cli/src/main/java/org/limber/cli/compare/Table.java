package org.limber.cli.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.limber.measure.SpeedChart;
import org.limber.measure.Units;

/** One operation's times, and their forms as text. */
final class Table {
  static final String CSV_HEADER = "operation,bits,contender,nanoseconds\n";

  private static final int LEAST_WIDTH = 10;

  private final String operation;
  private final List<String> contenders;
  private final NavigableMap<Integer, double[]> nanos = new TreeMap<>();

  Table(String operation, List<String> contenders) {
    this.operation = operation;
    this.contenders = contenders;
  }

  void add(int bits, double[] times) {
    nanos.put(bits, times);
  }

  /** Speeds are relative to the first contender's, so that crossovers stand out. */
  SpeedChart chart() {
    SpeedChart chart = new SpeedChart(operation, "Speed, relative to " + contenders.get(0));
    nanos.forEach(
        (bits, times) -> {
          for (int i = 1; i < times.length; i++) {
            chart.add(contenders.get(i), bits, times[0] / times[i]);
          }
        });
    return chart;
  }

  String header() {
    return line("Bits", contenders, isPair() ? "Speed-up" : "Fastest");
  }

  /** Returns the line of the largest size. */
  String lastLine() {
    double[] times = nanos.lastEntry().getValue();
    List<String> cells = Arrays.stream(times).mapToObj(Units::time).toList();
    int fastest =
        IntStream.range(0, times.length)
            .boxed()
            .min(Comparator.comparingDouble(i -> times[i]))
            .orElseThrow();
    String verdict = isPair() ? Units.ratio(times[0] / times[1]) : contenders.get(fastest);
    return line(Units.bits(nanos.lastKey()), cells, verdict);
  }

  /** No field needs quotes, since all names are the command's own. */
  String csv() {
    StringBuilder text = new StringBuilder();
    nanos.forEach(
        (bits, times) -> {
          for (int i = 0; i < times.length; i++) {
            text.append(
                String.format(
                    Locale.ROOT, "%s,%d,%s,%.1f\n", operation, bits, contenders.get(i), times[i]));
          }
        });
    return text.toString();
  }

  private boolean isPair() {
    return contenders.size() == 2;
  }

  private String line(String first, List<String> cells, String last) {
    StringBuilder line = new StringBuilder(padded(first, LEAST_WIDTH));
    for (int i = 0; i < cells.size(); i++) {
      line.append(padded(cells.get(i), 2 + Math.max(LEAST_WIDTH, contenders.get(i).length())));
    }
    return line.append("  ").append(last).toString();
  }

  private static String padded(String cell, int width) {
    return " ".repeat(Math.max(0, width - cell.length())) + cell;
  }
}
