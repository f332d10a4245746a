package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.limber.internal.Jobs;
import org.limber.internal.Startup;

/** The engine of this JVM. The calling thread works too, so a small batch wakes no other. */
public final class LocalEngine extends BatchEngine {
  /** Idle threads end, so an engine that is never closed leaves nothing behind. */
  private static final long IDLE_SECONDS = 10;

  /** The least work that repays waking a thread. */
  private static final long THREAD_CYCLES = 1 << 17;

  private final int threads;
  private final ThreadPoolExecutor pool;

  /** Starts no thread until a batch needs it. */
  public LocalEngine(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("An engine needs at least one thread, not " + threads);
    }
    boolean unused = Startup.isNative();
    this.threads = threads;
    int helpers = Math.max(threads - 1, 1);
    // If closing overtakes a batch, its caller finishes it without help.
    pool =
        new ThreadPoolExecutor(
            helpers,
            helpers,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            LocalEngine::daemon,
            new ThreadPoolExecutor.DiscardPolicy());
    pool.allowCoreThreadTimeOut(true);
  }

  @Override
  public BigInteger[] run(Batch batch, Progress progress) {
    if (pool.isShutdown()) {
      throw new IllegalStateException("The engine is closed");
    }
    Jobs.checkInterrupt();
    int helpers = threadsFor(batch) - 1;
    Run run = new Run(batch, helpers + 1);
    Runnable helper = run::help;
    try {
      for (int i = 0; i < helpers; i++) {
        pool.execute(helper);
      }
      return run.lead(progress);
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

  /** Returns how many threads the batch can keep busy. */
  private int threadsFor(Batch batch) {
    int most = Math.min(threads, batch.size());
    long cycles = 0;
    for (int job = 0; most > 1 && job < batch.size() && cycles < most * THREAD_CYCLES; job++) {
      cycles += batch.cost(job);
    }
    return (int) Math.max(Math.min(most, cycles / THREAD_CYCLES), 1);
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "limber-engine");
    thread.setDaemon(true);
    return thread;
  }
}
