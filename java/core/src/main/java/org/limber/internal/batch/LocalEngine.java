package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.limber.internal.load.Startup;
import org.limber.internal.work.Jobs;

/** The engine of this JVM. The calling thread works too, so a small batch wakes no other. */
public final class LocalEngine extends BatchEngine {
  /** Idle threads end, so an engine that is never closed leaves nothing behind. */
  private static final long IDLE_SECONDS = 10;

  /** The least work that repays waking a thread. */
  private static final long THREAD_CYCLES = 1 << 17;

  /** A native call cannot be interrupted, so the caller leaves jobs this long to other threads. */
  private static final long LONG_JOB_CYCLES = 1 << 28;

  private final int threads;
  private final ThreadPoolExecutor pool;

  /** Starts no thread until a batch needs it. */
  public LocalEngine(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("An engine needs at least one thread, not " + threads);
    }
    boolean unused = Startup.isNative();
    this.threads = threads;
    // If closing overtakes a batch, its caller finishes it without help.
    pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            LocalEngine::daemon,
            (task, closed) -> task.run());
    pool.allowCoreThreadTimeOut(true);
  }

  @Override
  public BigInteger[] run(Batch batch, Progress progress) {
    if (pool.isShutdown()) {
      throw new IllegalStateException("The engine is closed");
    }
    Jobs.checkInterrupt();
    long total = 0;
    long longest = 0;
    for (int job = 0; job < batch.size(); job++) {
      long cycles = batch.cost(job);
      total = Math.min(total + cycles, threads * THREAD_CYCLES);
      longest = Math.max(longest, cycles);
    }
    int busy = (int) Math.max(Math.min(total / THREAD_CYCLES, batch.size()), 1);
    boolean callerWorks = longest < LONG_JOB_CYCLES;
    if (batch.size() == 1 && callerWorks) {
      BigInteger[] result = Pieces.compute(batch, new int[] {0});
      progress.report(1, 1);
      return result;
    }
    int helpers = callerWorks ? busy - 1 : busy;
    Run run = new Run(batch, busy);
    Runnable helper = run::help;
    try {
      for (int i = 0; i < helpers; i++) {
        pool.execute(helper);
      }
      return run.lead(progress, callerWorks);
    } finally {
      run.stop();
      // Helpers that still wait behind another batch would keep this one's numbers alive.
      while (helpers > 0 && pool.remove(helper)) {
        helpers--;
      }
    }
  }

  /** Batches that are running still finish. */
  @Override
  public void close() {
    pool.shutdown();
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "limber-engine");
    thread.setDaemon(true);
    return thread;
  }
}
