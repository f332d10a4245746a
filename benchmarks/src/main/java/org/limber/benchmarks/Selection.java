package org.limber.benchmarks;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.limber.benchmarks.suites.Suites;
import org.limber.measure.Workload;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say what to time and where to save it. */
final class Selection {
  @Parameters(paramLabel = "NAME", description = "Suites or operations. Default: all.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Where to save the results. Default: benchmarks/results/<time>.")
  Path out =
      Path.of(System.getProperty("limber.results", "results"))
          .resolve(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replace(":", ""));

  List<Workload<?>> workloads() {
    return names.isEmpty()
        ? Suites.all()
        : names.stream().flatMap(name -> Suites.select(name).stream()).distinct().toList();
  }
}
