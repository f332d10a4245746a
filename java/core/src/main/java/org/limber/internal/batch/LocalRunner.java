package org.limber.internal.batch;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.limber.internal.load.Startup;
import org.limber.internal.work.Jobs;

/** The threads of this JVM. A caller that waits works too, so a small batch wakes no other. */
public final class LocalRunner implements Runner, AutoCloseable {
  /** Idle threads end, so an engine that is never closed leaves nothing behind. */
  private static final long IDLE_SECONDS = 10;

  /** The least work that repays waking a thread. */
  private static final long THREAD_CYCLES = 1 << 17;

  /**
   * Not every computation notices an interrupt, so the caller leaves jobs this long to other
   * threads.
   */
  private static final long LONG_JOB_CYCLES = 1 << 28;

  private final int threads;
  private final ThreadPoolExecutor pool;

  /** Starts no thread until a batch needs it. */
  public LocalRunner(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("An engine needs at least one thread, not " + threads);
    }
    boolean unused = Startup.isNative();
    this.threads = threads;
    // If the pool is closed while a batch is starting, that batch gets threads of its own.
    pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            LocalRunner::daemon,
            (task, closed) -> daemon(task).start());
    pool.allowCoreThreadTimeOut(true);
  }

  @Override
  public <J, R> Task<R> start(Batch<J, R> batch) {
    checkReady();
    return new Started<>(batch, false);
  }

  @Override
  public <J, R> List<R> run(Batch<J, R> batch, Reporter reporter) {
    checkReady();
    boolean callerWorks = batch.longestCycles() < LONG_JOB_CYCLES;
    if (callerWorks && busyThreads(batch) == 1 && Run.isOnePiece(batch)) {
      List<R> results = batch.kind().compute(batch.jobs());
      reporter.report(batch.count(), batch.count());
      return Collections.unmodifiableList(results);
    }
    return new Started<>(batch, callerWorks).await(reporter);
  }

  /** As {@link #run}, but however it ends, no thread is still at work on the batch afterwards. */
  public <J, R> List<R> runUntilIdle(Batch<J, R> batch) {
    checkReady();
    Started<J, R> task = new Started<>(batch, batch.longestCycles() < LONG_JOB_CYCLES);
    try {
      return task.await(Reporter.NONE);
    } finally {
      task.run.awaitIdle();
    }
  }

  @Override
  public int threads() {
    return threads;
  }

  /** Batches that are running still finish. */
  @Override
  public void close() {
    pool.shutdown();
  }

  private int busyThreads(Batch<?, ?> batch) {
    int worthWaking = (int) (batch.totalCycles() / THREAD_CYCLES);
    return Math.max(Math.min(worthWaking, Math.min(threads, batch.size())), 1);
  }

  private void checkReady() {
    if (pool.isShutdown()) {
      throw new IllegalStateException("The engine is closed");
    }
    Jobs.checkInterrupt();
  }

  private final class Started<J, R> implements Task<R> {
    private final Run<J, R> run;
    private final Runnable helper;
    private final int helpers;
    private final boolean callerWorks;

    Started(Batch<J, R> batch, boolean callerWorks) {
      this.callerWorks = callerWorks;
      int busy = busyThreads(batch);
      run = new Run<>(batch, busy);
      helper = run::help;
      helpers = callerWorks ? busy - 1 : busy;
      try {
        for (int i = 0; i < helpers; i++) {
          pool.execute(helper);
        }
      } catch (RuntimeException | Error e) {
        cancel();
        throw e;
      }
    }

    @Override
    public List<R> await(Reporter reporter) {
      try {
        return run.lead(reporter, callerWorks);
      } finally {
        cancel();
      }
    }

    @Override
    public void cancel() {
      run.cancel();
      // Helpers that still wait behind another batch would keep this one's numbers alive.
      int waiting = helpers;
      while (waiting > 0 && pool.remove(helper)) {
        waiting--;
      }
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "limber-engine");
    thread.setDaemon(true);
    return thread;
  }
}
