package org.limber.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.limber.benchmarks.peers.Peers;
import org.limber.benchmarks.report.Row;
import org.limber.benchmarks.report.SavedResults;
import org.limber.benchmarks.report.Tables;
import org.limber.benchmarks.suites.Suites;
import org.limber.benchmarks.timing.Cpu;
import org.limber.benchmarks.timing.Pace;
import org.limber.benchmarks.timing.RowTimer;
import org.limber.measure.Contender;
import org.limber.measure.Workload;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Times the rows that the user picks. */
@Command(
    name = "run",
    sortOptions = false,
    description = "Times Limber beside the JDK and the native peers, and prints the ratios.")
final class RunCommand implements Callable<Integer> {
  @Mixin Selection selection = new Selection();

  @Option(names = "--quick", description = "Take about half a second a row, in one JVM.")
  boolean quick;

  @Option(
      names = "--bits",
      split = ",",
      paramLabel = "N",
      description = "Any sizes, or ranges of the usual ones: 2048,3001 or 1024..4096.")
  List<Sizes> sizes = new ArrayList<>();

  @Option(
      names = "--backend",
      paramLabel = "NAME",
      description = "Default: the best that this CPU runs.")
  @Nullable String backend;

  @Option(
      names = "--against",
      split = ",",
      paramLabel = "NAME",
      description = "The contenders beside limber. Default: all that are installed.")
  List<String> against = new ArrayList<>();

  @Option(names = "--floors", description = "Also show the speed that each row must reach.")
  boolean floors;

  @Option(names = "--list", description = "List the suites and operations.")
  boolean list;

  @Override
  public Integer call() throws IOException, RunnerException {
    if (list) {
      Suites.names().forEach(RunCommand::describeSuite);
      return ExitCode.OK;
    }
    // First, since declaring a suite may start Limber.
    String running = Backends.load(backend);
    List<Workload<?>> workloads = selection.workloads();
    checkContenders(workloads);
    if (workloads.stream().allMatch(workload -> sizes(workload).isEmpty())) {
      throw new IllegalArgumentException("no usual size is in that range; see --list");
    }
    RowTimer timer = new RowTimer(quick ? Pace.QUICK : Pace.THOROUGH, Cpu.name(), running, 1);
    Path out = Files.createDirectories(selection.out);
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
    System.out.print("\n" + Tables.markdown(rows, floors));
    return ExitCode.OK;
  }

  private List<Integer> sizes(Workload<?> workload) {
    return sizes.isEmpty()
        ? workload.sizes()
        : sizes.stream().flatMap(item -> item.pick(workload.sizes()).stream()).distinct().toList();
  }

  private List<String> contenders(Workload<?> workload, int bits) {
    return workload.contendersAt(bits).stream().filter(this::isWanted).toList();
  }

  private boolean isWanted(String name) {
    return against.isEmpty() || against.contains(name) || name.equals(Contender.LIMBER.name());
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
            .filter(contender -> isWanted(contender.name()) && Peers.isMissing(contender))
            .map(Contender::name)
            .distinct()
            .collect(joining(", "));
    if (!missing.isEmpty()) {
      System.err.println(
          "Not timed: "
              + missing
              + ". The peers need benchmarks/install-peers and JDK 22 or later, and crypto_mb needs IFMA.");
    }
  }

  private static void describeSuite(String suite) {
    System.out.println(suite);
    for (Workload<?> workload : Suites.select(suite)) {
      String contenders = String.join(" ", workload.contenderNames());
      System.out.printf("  %-20s %s %s%n", workload.name(), contenders, workload.sizes());
    }
  }
}
