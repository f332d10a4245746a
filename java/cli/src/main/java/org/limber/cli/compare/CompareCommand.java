package org.limber.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.cli.timing.Arguments;
import org.limber.cli.timing.Progress;
import org.limber.cli.timing.Race;
import org.limber.internal.load.Startup;
import org.limber.measure.SpeedChart;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Times operations, and prints each row as it is measured. */
@Command(
    name = "compare",
    description = "Times Limber against this JDK, and checks that their results agree.")
public final class CompareCommand implements Callable<Integer> {
  private static final int LEAST_BITS = 8;
  private static final int WARM_UP_BITS = 512;
  private static final int WARM_UP_RACES = 4;

  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Parameters(
      paramLabel = "OPERATION",
      description = {
        "Any of modPow, multiply, square, divide, gcd, modInverse, sqrt, isProbablePrime, toString and parse. The default is all.",
        "With --algorithms: multiply, square, lowHalf, divide, gcd, extendedGcd, modPow and reduction."
      })
  private List<String> names = List.of();

  @Option(names = "--algorithms", description = "Time the named algorithms against each other.")
  private boolean algorithms;

  @Option(
      names = "--bits",
      split = ",",
      paramLabel = "N",
      description = "Sizes in bits, in place of each operation's usual ones.")
  private List<Integer> sizes = List.of();

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "Milliseconds for each contender at each size (default: ${DEFAULT-VALUE}).")
  private int millis = 100;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write the times as CSV.")
  private @Nullable Path csv;

  @Option(names = "--chart", paramLabel = "FILE", description = "Also draw the speeds, as PNG.")
  private @Nullable Path chart;

  @Override
  public Integer call() throws IOException {
    Race race = Arguments.race(spec.commandLine(), millis);
    List<Operation> operations = chosen();
    checkSizes(operations);
    checkFiles();
    Startup.requireNative();
    int steps = operations.stream().mapToInt(operation -> sizesOf(operation).size()).sum();
    List<Table> tables = new ArrayList<>();
    try (Progress progress = new Progress(spec.commandLine(), steps)) {
      progress.println(
          "Limber's " + Limber.status().backend() + " back end, on Java " + Runtime.version());
      for (Operation operation : operations) {
        progress.println("");
        progress.println(operation.name());
        if (!sizesOf(operation).isEmpty()) {
          tables.add(measure(operation, race, progress));
          save(tables);
        }
        if (sizes.stream().anyMatch(bits -> bits > operation.sizes().most())) {
          progress.println(
              "Left out sizes over "
                  + operation.sizes().most()
                  + " bits, which would take minutes.");
        }
      }
    }
    return ExitCode.OK;
  }

  private Table measure(Operation operation, Race race, Progress progress) {
    Table table = new Table(operation.name(), operation.columns());
    progress.println(table.header());
    // Named algorithms share their little Java code.
    race.warmUp(operation.workload(), WARM_UP_BITS, algorithms ? 1 : WARM_UP_RACES);
    for (int bits : sizesOf(operation)) {
      progress.start(operation.name() + " at " + bits + " bits");
      table.add(bits, race.run(operation.workload(), bits));
      progress.println(table.lastLine());
    }
    return table;
  }

  /** Called after each table, so that an interrupted run keeps what it measured. */
  private void save(List<Table> tables) throws IOException {
    if (csv != null) {
      Arguments.write(
          csv,
          tables.stream()
              .map(Table::csv)
              .collect(joining("", Table.CSV_HEADER, ""))
              .getBytes(UTF_8));
    }
    if (chart != null) {
      Arguments.write(chart, SpeedChart.png(tables.stream().map(Table::chart).toList()));
    }
  }

  private List<Integer> sizesOf(Operation operation) {
    return sizes.isEmpty()
        ? operation.sizes().usual()
        : sizes.stream()
            .filter(bits -> bits <= operation.sizes().most())
            .distinct()
            .sorted()
            .toList();
  }

  private List<Operation> chosen() {
    List<Operation> all = algorithms ? Operation.ofAlgorithms() : Operation.againstJdk();
    return names.isEmpty() ? all : names.stream().map(name -> find(all, name)).distinct().toList();
  }

  private Operation find(List<Operation> all, String name) {
    return all.stream()
        .filter(operation -> operation.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                refusal(
                    "'"
                        + name
                        + "' is not one of "
                        + all.stream().map(Operation::name).collect(joining(", "))));
  }

  private void checkSizes(List<Operation> operations) {
    int most =
        operations.stream().mapToInt(operation -> operation.sizes().most()).max().orElseThrow();
    for (int bits : sizes) {
      if (bits < LEAST_BITS || bits > most) {
        throw refusal("--bits must be from " + LEAST_BITS + " to " + most + " here, not " + bits);
      }
    }
  }

  private void checkFiles() {
    Arguments.checkWritable(spec.commandLine(), csv);
    Arguments.checkWritable(spec.commandLine(), chart);
    if (chart != null && !chart.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw refusal("--chart writes PNG, so its name must end in .png");
    }
    if (chart != null
        && csv != null
        && chart.toAbsolutePath().normalize().equals(csv.toAbsolutePath().normalize())) {
      throw refusal("--csv and --chart name the same file");
    }
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
