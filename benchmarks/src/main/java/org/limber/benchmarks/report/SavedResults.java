package org.limber.benchmarks.report;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.limber.benchmarks.report.Row.Condition;
import org.limber.benchmarks.report.Row.Setting;
import org.limber.benchmarks.suites.Suites;
import org.limber.measure.Contender;
import org.limber.measure.Floor;
import org.limber.measure.Workload;

/** Reads JMH's JSON files, and gives each row the floors that its suite declares today. */
public final class SavedResults {
  private static final Gson GSON = new Gson();
  private static final String SINGLE_SHOT = "ss";

  private SavedResults() {}

  // The parts of JMH's format that a report needs.
  record Trial(
      String mode,
      int threads,
      String jdkVersion,
      @Nullable Params params,
      Map<String, Metric> secondaryMetrics) {
    Condition condition() {
      if (SINGLE_SHOT.equals(mode)) {
        return Condition.FIRST_CALL;
      }
      return threads > 1 ? Condition.TWO_THREADS : Condition.ONE_THREAD;
    }
  }

  record Params(
      @Nullable String workload, int bits, String contenders, String backend, String cpu) {}

  record Metric(List<double[]> rawData) {}

  /**
   * Reads the rows in some folders, in the suites' order. A later folder's row wins over a twin.
   */
  public static List<Row> readFolders(List<Path> folders) throws IOException {
    Map<List<?>, Row> rows = new LinkedHashMap<>();
    for (Path folder : folders) {
      for (Path file : jsonFiles(folder)) {
        Row row = read(file);
        rows.put(List.of(row.setting(), row.workload(), row.bits()), row);
      }
    }
    List<String> order = Suites.all().stream().map(Workload::name).toList();
    List<Row> sorted = new ArrayList<>(rows.values());
    sorted.sort(
        Comparator.comparing((Row row) -> order.indexOf(row.workload())).thenComparing(Row::bits));
    return sorted;
  }

  /** Reads the one row in a file. */
  public static Row read(Path file) throws IOException {
    Trial[] trials;
    try {
      trials = GSON.fromJson(Files.readString(file), Trial[].class);
    } catch (JsonParseException e) {
      throw new IOException(file + " is not JMH's JSON", e);
    }
    Params params = trials == null || trials.length != 1 ? null : trials[0].params();
    if (params == null || params.workload() == null) {
      throw new IOException(file + " does not hold a row of these benchmarks");
    }
    Map<String, Double> nanos = new LinkedHashMap<>();
    for (String name : List.of(params.contenders().split(","))) {
      Metric metric = trials[0].secondaryMetrics().get(name);
      if (metric == null) {
        throw new IOException(file + " has no times for " + name);
      }
      nanos.put(
          name, Row.typical(metric.rawData().stream().flatMapToDouble(Arrays::stream).toArray()));
    }
    Condition condition = trials[0].condition();
    Setting setting =
        new Setting(params.cpu(), params.backend(), trials[0].jdkVersion(), condition);
    List<Floor> floors =
        Suites.workload(params.workload()).floors(params.backend(), params.bits()).stream()
            .filter(floor -> applies(floor, condition))
            .toList();
    return new Row(setting, params.workload(), params.bits(), nanos, floors);
  }

  /** Saves a row of first calls as JMH would save single shots. */
  public static void writeFirstCall(Row row, Path file) throws IOException {
    Setting setting = row.setting();
    String names = String.join(",", row.nanos().keySet());
    Params params = new Params(row.workload(), row.bits(), names, setting.backend(), setting.cpu());
    Map<String, Metric> metrics = new LinkedHashMap<>();
    row.nanos()
        .forEach((name, time) -> metrics.put(name, new Metric(List.of(new double[] {time}))));
    Trial trial = new Trial(SINGLE_SHOT, 1, setting.jdk(), params, metrics);
    Files.writeString(file, GSON.toJson(List.of(trial)));
  }

  private static boolean applies(Floor floor, Condition condition) {
    return switch (condition) {
      case ONE_THREAD -> true;
      case TWO_THREADS -> floor.rivals().equals(List.of(Contender.JDK.name()));
      case FIRST_CALL -> false;
    };
  }

  private static List<Path> jsonFiles(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException(folder + " is not a folder");
    }
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files = entries.filter(f -> f.toString().endsWith(".json")).sorted().toList();
      if (files.isEmpty()) {
        throw new IOException(folder + " holds no results");
      }
      return files;
    }
  }
}
