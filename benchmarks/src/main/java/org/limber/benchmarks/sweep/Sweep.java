package org.limber.benchmarks.sweep;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.limber.Limber;
import org.limber.benchmarks.report.Row;
import org.limber.benchmarks.report.Row.Condition;
import org.limber.benchmarks.report.Row.Setting;
import org.limber.benchmarks.report.SavedResults;
import org.limber.benchmarks.report.Tables;
import org.limber.benchmarks.suites.Suites;
import org.limber.benchmarks.sweep.SizeDraw.Pick;
import org.limber.benchmarks.timing.Cpu;
import org.limber.benchmarks.timing.Pace;
import org.limber.benchmarks.timing.RowTimer;
import org.limber.measure.Contender;
import org.limber.measure.Workload;
import org.openjdk.jmh.runner.RunnerException;

/** The sweep on one JDK and back end: it goes round the workloads until its time is up. */
public final class Sweep {
  private static final double LONGEST_CALL_NANOS = 10e9;

  // A row makes about this many calls at the least, so a short sweep keeps to shorter calls.
  private static final int CALLS_IN_A_ROW = 10;

  // One row in this many is also timed on two threads, and another as a first call.
  private static final int EXTRAS_PERIOD = 6;

  private final String cpu = Cpu.name();
  private final String backend = Limber.status().backend();
  private final Path out;
  private int rows;

  private Sweep(Path out) throws IOException {
    this.out = out;
  }

  /** Runs a sweep in another JVM, which saves each row as it goes. False if any row failed. */
  public static boolean runIn(
      Jvm jvm, List<Workload<?>> workloads, Duration budget, long seed, Path out)
      throws IOException, InterruptedException {
    List<String> arguments =
        new ArrayList<>(List.of(budget.toString(), Long.toString(seed), out.toString()));
    workloads.forEach(workload -> arguments.add(workload.name()));
    return jvm.command(Sweep.class, arguments).start().waitFor() == 0;
  }

  /** The other side of {@link #runIn}. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    long budget = Duration.parse(arguments[0]).toNanos();
    long deadline = System.nanoTime() + budget;
    Random random = new Random(Long.parseLong(arguments[1]));
    List<String> names = List.of(arguments).subList(3, arguments.length);
    double callLimit = Math.min(LONGEST_CALL_NANOS, 1.0 * budget / names.size() / CALLS_IN_A_ROW);
    List<SizeDraw> draws = new ArrayList<>();
    names.forEach(name -> draws.add(new SizeDraw(Suites.workload(name), callLimit)));
    Collections.shuffle(draws, random);

    Sweep sweep = new Sweep(Path.of(arguments[2]));
    boolean failed = false;
    do {
      SizeDraw draw = draws.get(sweep.rows++ % draws.size());
      failed |= !sweep.attempt(draw, new Random(random.nextLong()));
    } while (System.nanoTime() < deadline);
    if (sweep.rows < draws.size()) {
      System.err.printf("Time ran out after %d of %d operations.%n", sweep.rows, draws.size());
    }
    System.exit(failed ? 1 : 0);
  }

  private boolean attempt(SizeDraw draw, Random random) throws InterruptedException {
    String label = draw.workload().name();
    try {
      Pick pick = draw.next(random);
      label += ", " + pick.bits() + " bits";
      time(draw.workload(), pick, random.nextInt(EXTRAS_PERIOD));
      return true;
    } catch (IOException | RunnerException | RuntimeException e) {
      System.err.println("FAILED " + label + ", back end " + backend + ": " + e);
      return false;
    }
  }

  private void time(Workload<?> workload, Pick pick, int extra)
      throws IOException, RunnerException, InterruptedException {
    steady(workload, pick, 1);
    if (workload.sharesState()) {
      return;
    }
    // The native peers' calls share their outputs, and a program would not start them cold.
    List<String> inJava = new ArrayList<>(pick.contenders());
    inJava.retainAll(List.of(Contender.LIMBER.name(), Contender.JDK.name()));
    if (extra == 0) {
      steady(workload, new Pick(pick.bits(), inJava), 2);
    } else if (extra == 1) {
      firstCall(workload, new Pick(pick.bits(), inJava));
    }
  }

  // The rows share this JVM and its profiles, so one that misses a floor is timed again alone.
  private void steady(Workload<?> workload, Pick pick, int threads)
      throws IOException, RunnerException {
    Path file = file(workload, pick, "threads" + threads);
    for (Pace pace : List.of(Pace.QUICK, Pace.THOROUGH)) {
      new RowTimer(pace, cpu, backend, threads)
          .time(workload, pick.bits(), pick.contenders(), file);
      if (!show(file).isShort()) {
        break;
      }
    }
  }

  private void firstCall(Workload<?> workload, Pick pick) throws IOException, InterruptedException {
    Map<String, Double> nanos = new LinkedHashMap<>();
    Jvm jvm = new Jvm(Jvm.THIS_HOME, backend);
    for (String contender : pick.contenders()) {
      nanos.put(contender, FirstCall.nanos(jvm, workload, pick.bits(), contender));
    }
    String jdk = System.getProperty("java.version");
    Setting setting = new Setting(cpu, backend, jdk, Condition.FIRST_CALL);
    Path file = file(workload, pick, "first");
    SavedResults.writeFirstCall(
        new Row(setting, workload.name(), pick.bits(), nanos, List.of()), file);
    show(file);
  }

  private Path file(Workload<?> workload, Pick pick, String condition) {
    String jdk = System.getProperty("java.version");
    String bits = Integer.toString(pick.bits());
    return out.resolve(String.join("-", workload.name(), bits, backend, jdk, condition) + ".json");
  }

  private static Row show(Path file) throws IOException {
    Row row = SavedResults.read(file);
    System.err.println(row.setting().brief() + ": " + Tables.line(row));
    return row;
  }
}
