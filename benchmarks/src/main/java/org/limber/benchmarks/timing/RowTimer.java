package org.limber.benchmarks.timing;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.limber.benchmarks.peers.NativeMemory;
import org.limber.benchmarks.timing.Pace.Schedule;
import org.limber.measure.Agreement;
import org.limber.measure.Call;
import org.limber.measure.Workload;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Checks, times and saves rows.
 *
 * @param pace how much time a row gets
 * @param cpu the CPU's name, to be saved with the results
 * @param backend the back end that Limber runs
 * @param threads how many threads make calls at once, each on operands of its own
 */
public record RowTimer(Pace pace, String cpu, String backend, int threads) {
  private static final CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();

  // A row that shares this JVM is timed again if the JIT compiler worked for more than this share
  // of its time: the code that it timed was then not yet the final code.
  private static final double SETTLED_JIT_SHARE = 0.1;
  private static final int MOST_ATTEMPTS = 4;

  private static final Duration AGREEMENT_TIME = Duration.ofMillis(20);

  /**
   * Times one row, and writes JMH's JSON to {@code file}. Each contender is a secondary metric
   * there; the primary metric mixes them, and means nothing.
   *
   * @throws IllegalStateException if the contenders' results differ
   */
  public void time(Workload<?> workload, int bits, List<String> contenders, Path file)
      throws RunnerException {
    try {
      Map<String, Call[]> calls = workload.prepare(bits, contenders);
      Turns.prepared = threads == 1 ? calls : null;
      ChainedOptionsBuilder options =
          new OptionsBuilder()
              .include(Turns.class.getName())
              .param("workload", workload.name())
              .param("bits", Integer.toString(bits))
              .param("contenders", String.join(",", contenders))
              .param("backend", backend)
              .param("cpu", cpu)
              .jvmArgsAppend("-Dlimber.backend=" + backend)
              .threads(threads)
              .syncIterations(threads > 1)
              .shouldFailOnError(true)
              .verbosity(VerboseMode.SILENT);
      RunResult result = runUntilSettled(options, calls, bits);
      creditTurns(result, contenders);
      ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString())
          .writeOut(List.of(result));
    } finally {
      Turns.prepared = null;
      NativeMemory.release();
    }
  }

  private RunResult runUntilSettled(
      ChainedOptionsBuilder options, Map<String, Call[]> calls, int bits) throws RunnerException {
    for (int attempt = 1; ; attempt++) {
      Schedule schedule = pace.schedule(Agreement.check(calls, bits, AGREEMENT_TIME).values());
      TimeValue turn = TimeValue.nanoseconds(schedule.turnNanos());
      options
          .forks(schedule.forks())
          .warmupIterations(schedule.warmUpRounds() * calls.size())
          .warmupTime(turn)
          .measurementIterations(schedule.rounds() * calls.size())
          .measurementTime(turn);
      long start = System.nanoTime();
      long compiledBefore = JIT.getTotalCompilationTime();
      RunResult result = new Runner(options.build()).runSingle();
      double jitShare =
          (JIT.getTotalCompilationTime() - compiledBefore) * 1e6 / (System.nanoTime() - start);
      if (schedule.forks() > 0 || jitShare < SETTLED_JIT_SHARE || attempt == MOST_ATTEMPTS) {
        return result;
      }
    }
  }

  /** Files each iteration's time under the name of the contender whose turn it was. */
  private static void creditTurns(RunResult result, List<String> contenders) {
    for (BenchmarkResult fork : result.getBenchmarkResults()) {
      int turn = 0;
      for (IterationResult iteration : fork.getIterationResults()) {
        long calls = iteration.getMetadata().getMeasuredOps();
        long nanos = Math.round(iteration.getPrimaryResult().getScore() * calls);
        String name = contenders.get(turn++ % contenders.size());
        iteration.addResult(
            new AverageTimeResult(ResultRole.SECONDARY, name, calls, nanos, TimeUnit.NANOSECONDS));
      }
    }
  }
}
