package org.limber.benchmarks;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.limber.benchmarks.leaks.Dudect;
import org.limber.benchmarks.leaks.Dudect.Outcome;
import org.limber.benchmarks.leaks.Subject;
import org.limber.benchmarks.leaks.Subjects;
import org.limber.measure.Draw;
import org.limber.measure.Units;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the statistical test of constant time. */
@Command(
    name = "leaks",
    sortOptions = false,
    description = {
      "Times calls on a fixed secret and on random ones, and tests whether the times differ.",
      "Fails if a call leaks, or if a control, which does leak, is not caught."
    })
final class LeaksCommand implements Callable<Integer> {
  private static final int FEWEST_BITS = 128;
  private static final int MOST_BITS = 16_384;

  @Parameters(
      paramLabel = "NAME",
      description = "The calls whose names start so. Default: all. The controls always run.")
  List<String> names = new ArrayList<>();

  @Option(names = "--seconds", paramLabel = "N", description = "For each row. Default: 10.")
  double seconds = 10;

  @Option(names = "--bits", split = ",", paramLabel = "N", description = "Default: 256,2048.")
  List<Integer> sizes = List.of(256, 2048);

  @Option(
      names = "--backend",
      paramLabel = "NAME",
      description = "Default: the best that this CPU runs.")
  @Nullable String backend;

  @Override
  public Integer call() {
    List<Subject> subjects = subjects();
    if (sizes.stream().anyMatch(bits -> bits < FEWEST_BITS || bits > MOST_BITS)) {
      throw new IllegalArgumentException("--bits must be from " + FEWEST_BITS + " to " + MOST_BITS);
    }
    System.out.println("Back end " + Backends.load(backend) + "; |t| over 10 is a leak.\n");
    System.out.println(line("Call", "Bits", "Time", "Calls", "|t|", "Verdict"));
    boolean passed = true;
    for (int bits : sizes) {
      for (Subject subject : subjects) {
        passed &= bits < subject.fewestBits() || test(subject, bits);
      }
    }
    return passed ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private List<Subject> subjects() {
    List<Subject> all = Subjects.all();
    List<String> known = all.stream().map(Subject::name).toList();
    for (String name : names) {
      if (known.stream().noneMatch(other -> other.startsWith(name))) {
        throw new IllegalArgumentException("no call is named " + name + "; the calls are " + known);
      }
    }
    return all.stream()
        .filter(
            s -> s.control() || names.isEmpty() || names.stream().anyMatch(s.name()::startsWith))
        .toList();
  }

  private boolean test(Subject subject, int bits) {
    Outcome outcome =
        Dudect.run(
            subject.setUp().apply(new Draw(bits, new Random())),
            Duration.ofNanos((long) (seconds * 1e9)));
    boolean leaks = outcome.t() > Dudect.LIMIT;
    String verdict =
        subject.control() ? (leaks ? "caught" : "NOT CAUGHT") : (leaks ? "LEAKS" : "no leak seen");
    String t = String.format(Locale.ROOT, "%.1f", outcome.t());
    System.out.println(
        line(subject.name(), bits, Units.time(outcome.nanos()), outcome.calls(), t, verdict));
    return leaks == subject.control();
  }

  private static String line(Object... cells) {
    return "%-24s %6s %9s %9s %7s  %s".formatted(cells);
  }
}
