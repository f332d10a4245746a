package org.limber.cli.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One operation's times, and their forms as text. */
final class Table {
  static final String CSV_HEADER = "operation,bits,contender,nanoseconds\n";

  private static final List<String> UNITS = List.of("ns", "us", "ms", "s");
  private static final MathContext SHOWN_DIGITS = new MathContext(3);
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

  String operation() {
    return operation;
  }

  List<String> contenders() {
    return contenders;
  }

  List<Integer> sizes() {
    return List.copyOf(nanos.keySet());
  }

  /** Returns how many times faster than the first contender this one is, at each size. */
  List<Double> speedUps(int contender) {
    return nanos.values().stream().map(times -> times[0] / times[contender]).toList();
  }

  String header() {
    return line("Bits", contenders, isPair() ? "Speed-up" : "Fastest");
  }

  /** Returns the line of the largest size. */
  String lastLine() {
    double[] times = nanos.lastEntry().getValue();
    List<String> cells = new ArrayList<>();
    for (double time : times) {
      int unit = Math.max(0, Math.min(UNITS.size() - 1, (int) Math.log10(time) / 3));
      cells.add(rounded(time / Math.pow(1000, unit)) + " " + UNITS.get(unit));
    }
    int fastest =
        IntStream.range(0, times.length)
            .boxed()
            .min(Comparator.comparingDouble(i -> times[i]))
            .orElseThrow();
    String verdict = isPair() ? rounded(times[0] / times[1]) + "x" : contenders.get(fastest);
    return line(String.format(Locale.ROOT, "%,d", nanos.lastKey()), cells, verdict);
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

  static String rounded(double value) {
    return new BigDecimal(value, SHOWN_DIGITS).toPlainString();
  }
}
