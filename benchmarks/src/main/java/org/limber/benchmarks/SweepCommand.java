package org.limber.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.limber.benchmarks.report.Ranking;
import org.limber.benchmarks.report.SavedResults;
import org.limber.benchmarks.sweep.Jvm;
import org.limber.benchmarks.sweep.Sweep;
import org.limber.measure.Workload;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shares a budget of time among sweeps, one for each JDK and back end, and ranks their rows. */
@Command(
    name = "sweep",
    sortOptions = false,
    description = "Times every operation at random sizes, and lists the worst rows first.")
final class SweepCommand implements Callable<Integer> {
  @Mixin Selection selection = new Selection();

  @Option(names = "--minutes", paramLabel = "N", description = "The time to take. Default: 60.")
  double minutes = 60;

  @Option(
      names = "--jdk",
      paramLabel = "HOME",
      description = "A JDK to run on; repeat it for more. Default: the one that runs this.")
  List<Path> jdks = new ArrayList<>();

  @Option(
      names = "--backend",
      split = ",",
      paramLabel = "NAME",
      description = "Default: all that this CPU runs.")
  List<String> backends = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Draw the sizes of an earlier sweep.")
  long seed = new Random().nextInt(1_000_000);

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Workload<?>> workloads = selection.workloads();
    List<Jvm> jvms = jvms();
    if (!(minutes > 0)) {
      throw new IllegalArgumentException("--minutes must be more than 0");
    }
    Path out = Files.createDirectories(selection.out);
    System.err.println("Saving results in " + out + ", with --seed " + seed);

    long deadline = System.nanoTime() + (long) (minutes * 60e9);
    Random seeds = new Random(seed);
    boolean failed = false;
    for (int i = 0; i < jvms.size(); i++) {
      Duration share = Duration.ofNanos((deadline - System.nanoTime()) / (jvms.size() - i));
      failed |= !Sweep.runIn(jvms.get(i), workloads, share, seeds.nextLong(), out);
    }
    System.out.print("\n" + Ranking.markdown(SavedResults.readFolders(List.of(out))));
    if (failed) {
      System.err.println("Some rows failed: see the lines above that start with FAILED.");
    }
    return failed ? ExitCode.SOFTWARE : ExitCode.OK;
  }

  private List<Jvm> jvms() {
    List<String> available = Backends.available();
    if (!available.containsAll(backends)) {
      throw new IllegalArgumentException("this CPU runs only the back ends " + available);
    }
    List<Jvm> jvms = new ArrayList<>();
    for (Path home : jdks.isEmpty() ? List.of(Jvm.THIS_HOME) : jdks) {
      for (String backend : backends.isEmpty() ? available : backends) {
        jvms.add(new Jvm(home, backend));
      }
    }
    return jvms;
  }
}
