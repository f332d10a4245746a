package org.limber.internal.batch;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.internal.modular.Powers;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;

/** One batch in progress in this JVM: threads take pieces from its schedule until none is left. */
final class Run<J, R> {
  /** Long enough to hide the handing out. */
  private static final long SHORTEST_CYCLES = 1 << 20;

  /** Long enough to plan many jobs together, and short enough for a prompt interrupt. */
  private static final long LONGEST_CYCLES = 1 << 27;

  /** A piece is this part of a thread's share of what is left, so the threads finish together. */
  private static final int PARTS = 4;

  private static final int[] NO_PIECE = {};

  private final Batch<J, R> batch;
  private final int threads;
  private final int share;

  // Guarded by this.
  private final Schedule<J> schedule;
  private final Tally<J, R> tally;
  private final List<Canceller> helpers = new ArrayList<>();
  private int running;
  private boolean cancelled;
  private @Nullable Throwable failure;

  Run(Batch<J, R> batch, int threads) {
    this.batch = batch;
    this.threads = threads;
    // No piece is more than a thread's share of the batch, even if that leaves lanes empty.
    share = (batch.size() - 1) / threads + 1;
    schedule = new Schedule<>(batch);
    tally = new Tally<>(batch);
  }

  /** Returns whether one thread would take the whole batch at once, and so needs no schedule. */
  static boolean isOnePiece(Batch<?, ?> batch) {
    int size = batch.size();
    return size == 1
        || (size > 1 && size <= Schedule.WINDOW && batch.totalCycles() <= LONGEST_CYCLES);
  }

  /** Runs on the caller's thread, which alone reports progress and answers interrupts. */
  List<R> lead(Reporter reporter, boolean works) {
    Jobs.checkInterrupt();
    for (int reported = 0; reported < batch.count(); ) {
      boolean worked = works && step();
      Jobs.checkInterrupt();
      int now = worked ? progress() : awaitMoreThan(reported);
      if (now > reported) {
        reported = now;
        reporter.report(reported, batch.count());
      }
    }
    return results();
  }

  /** Works on any other thread. */
  void help() {
    try (Canceller self = new Canceller()) {
      synchronized (this) {
        helpers.add(self);
      }
      boolean worked = true;
      while (worked) {
        worked = step();
      }
    }
  }

  /** Hands out no more pieces, and stops the helpers that still compute one. */
  synchronized void cancel() {
    cancelled = true;
    if (running > 0) {
      helpers.forEach(Canceller::cancel);
    }
    notifyAll();
  }

  /** Waits until no thread computes a piece. An interrupt stays set, but does not end the wait. */
  synchronized void awaitIdle() {
    boolean interrupted = false;
    while (running > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Runs the next piece. Returns false if there is none. */
  private boolean step() {
    int[] piece = NO_PIECE;
    try {
      piece = take();
      if (piece.length == 0) {
        return false;
      }
      finish(piece, batch.kind().compute(batch.jobs(piece)));
    } catch (JobException e) {
      fail(piece, new JobException(piece[e.index()], e.reason()));
    } catch (RuntimeException | Error e) {
      fail(piece, e);
    }
    return true;
  }

  private synchronized int[] take() {
    if (cancelled || failure != null || tally.isComplete() || !schedule.hasNext()) {
      return NO_PIECE;
    }
    double part = schedule.remainingCycles() / (threads == 1 ? 1 : PARTS * threads);
    long cycles = Math.max(SHORTEST_CYCLES, Math.min((long) part, LONGEST_CYCLES));
    int[] piece = schedule.next(cycles, share, 1, Powers::lanes);
    running += piece.length;
    return piece;
  }

  private synchronized void finish(int[] piece, List<R> results) {
    tally.add(piece, results);
    running -= piece.length;
    notifyAll();
  }

  private synchronized void fail(int[] piece, Throwable thrown) {
    running -= piece.length;
    if (failure == null
        || (failure instanceof JobException known
            && !(thrown instanceof JobException fresh && fresh.index() > known.index()))) {
      failure = thrown;
    }
    notifyAll();
  }

  private synchronized int progress() {
    return tally.progress();
  }

  private synchronized List<R> results() {
    return tally.results();
  }

  /** A bad job waits for the pieces that are running, since one of them may hold an earlier one. */
  private synchronized int awaitMoreThan(int reported) {
    try {
      while (!cancelled
          && (failure == null
              ? tally.progress() == reported
              : failure instanceof JobException && running > 0)) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Jobs.interrupted();
    }
    if (cancelled) {
      throw Jobs.cancelled();
    }
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    return tally.progress();
  }
}
