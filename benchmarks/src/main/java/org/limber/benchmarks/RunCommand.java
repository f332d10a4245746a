package org.limber.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.benchmarks.report.Row;
import org.limber.benchmarks.report.SavedResults;
import org.limber.benchmarks.report.Tables;
import org.limber.benchmarks.suites.Suites;
import org.limber.benchmarks.timing.Pace;
import org.limber.benchmarks.timing.RowTimer;
import org.limber.benchmarks.workload.Contender;
import org.limber.benchmarks.workload.Workload;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times the rows that the user picks. */
@Command(
    name = "run",
    sortOptions = false,
    description = "Times Limber beside the JDK and the native peers, and prints the ratios.")
final class RunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "NAME", description = "Suites or operations. Default: all.")
  List<String> names = new ArrayList<>();

  @Option(names = "--quick", description = "Take about half a second a row, in one JVM.")
  boolean quick;

  @Option(
      names = "--bits",
      split = ",",
      paramLabel = "N",
      description = "Any sizes, or ranges of the usual ones: 2048,3001 or 1024..4096.")
  List<Sizes> sizes = new ArrayList<>();

  @Option(names = "--backend", paramLabel = "NAME", description = "ifma, adx or portable.")
  @Nullable String backend;

  @Option(
      names = "--against",
      split = ",",
      paramLabel = "NAME",
      description = "The contenders beside limber. Default: all that are installed.")
  List<String> against = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Where to save JMH's results. Default: benchmarks/results/<time>.")
  Path out =
      Path.of(System.getProperty("limber.results", "results"))
          .resolve(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replace(":", ""));

  @Option(names = "--list", description = "List the suites and operations.")
  boolean list;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Override
  public Integer call() throws IOException, RunnerException {
    if (list) {
      Suites.names().forEach(RunCommand::describeSuite);
      return ExitCode.OK;
    }
    List<Workload<?>> workloads =
        names.isEmpty()
            ? Suites.all()
            : names.stream().flatMap(name -> Suites.select(name).stream()).distinct().toList();
    checkContenders(workloads);
    if (workloads.stream().allMatch(workload -> sizes(workload).isEmpty())) {
      throw new IllegalArgumentException("no usual size is in that range; see --list");
    }
    RowTimer timer = new RowTimer(quick ? Pace.QUICK : Pace.THOROUGH, Cpu.name(), loadLimber());
    Files.createDirectories(out);
    System.err.println("Saving results in " + out);

    List<Row> rows = new ArrayList<>();
    for (Workload<?> workload : workloads) {
      for (int bits : sizes(workload)) {
        Path file = out.resolve(workload.name() + "-" + bits + "-" + timer.backend() + ".json");
        timer.time(workload, bits, contenders(workload, bits), file);
        Row row = SavedResults.read(file);
        System.err.println(Tables.line(row));
        rows.add(row);
      }
    }
    System.out.print("\n" + Tables.markdown(rows));
    return ExitCode.OK;
  }

  /** Loads the native code, and returns the back end that runs. */
  private String loadLimber() {
    if (backend != null) {
      System.setProperty("limber.backend", backend);
    }
    if (!Limber.status().isNative()) {
      throw new IllegalArgumentException("Limber has no native code to time: " + Limber.status());
    }
    return Limber.status().backend();
  }

  private List<Integer> sizes(Workload<?> workload) {
    return sizes.isEmpty()
        ? workload.sizes()
        : sizes.stream().flatMap(item -> item.pick(workload.sizes()).stream()).distinct().toList();
  }

  private List<String> contenders(Workload<?> workload, int bits) {
    return workload.contenders().stream()
        .filter(c -> isWanted(c) && c.installed().getAsBoolean() && bits <= c.maxBits())
        .map(Contender::name)
        .toList();
  }

  private boolean isWanted(Contender contender) {
    return against.isEmpty()
        || against.contains(contender.name())
        || contender.name().equals(Contender.LIMBER.name());
  }

  private void checkContenders(List<Workload<?>> workloads) {
    List<Contender> all = workloads.stream().flatMap(w -> w.contenders().stream()).toList();
    for (String name : against) {
      if (all.stream().noneMatch(contender -> contender.name().equals(name))) {
        throw new IllegalArgumentException(name + " is no contender in these rows; see --list");
      }
    }
    String missing =
        all.stream()
            .filter(contender -> isWanted(contender) && !contender.installed().getAsBoolean())
            .map(Contender::name)
            .distinct()
            .collect(joining(", "));
    if (!missing.isEmpty()) {
      System.err.println(
          "Not timed: "
              + missing
              + ". The peers need benchmarks/install-peers and JDK 22 or later.");
    }
  }

  private static void describeSuite(String suite) {
    System.out.println(suite);
    for (Workload<?> workload : Suites.select(suite)) {
      String contenders = workload.contenders().stream().map(Contender::name).collect(joining(" "));
      System.out.printf("  %-20s %s %s%n", workload.name(), contenders, workload.sizes());
    }
  }
}
