package org.limber.internal.batch;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.Engine;
import org.limber.internal.work.Jobs;

/** One batch in progress: the threads take pieces from its schedule until none is left. */
final class Run {
  /** Long enough to hide the handing out, and short enough for a prompt interrupt. */
  private static final long PIECE_CYCLES = 1 << 20;

  private final Batch batch;
  private final int share;
  private final BigInteger[] results;

  // Guarded by this.
  private final Schedule schedule;
  private int running;
  private int done;
  private boolean stopped;
  private @Nullable Throwable failure;
  private int failedAt = Integer.MAX_VALUE;

  Run(Batch batch, int threads) {
    this.batch = batch;
    // No piece is more than a thread's share of the batch, even if that leaves lanes empty.
    share = (batch.size() - 1) / threads + 1;
    schedule = new Schedule(batch, job -> Pieces.lanes(batch, job));
    results = new BigInteger[batch.size()];
  }

  /** Runs on the caller's thread, which alone reports progress and answers interrupts. */
  BigInteger[] lead(Engine.Progress progress, boolean works) {
    int reported = 0;
    while (reported < results.length) {
      boolean worked = works && step();
      Jobs.checkInterrupt();
      int now = worked ? done() : awaitMoreThan(reported);
      if (now > reported) {
        reported = now;
        progress.report(reported, results.length);
      }
    }
    return results;
  }

  /** Works on any other thread. */
  void help() {
    boolean worked = true;
    while (worked) {
      worked = step();
    }
  }

  /** Hands out no more pieces. */
  synchronized void stop() {
    stopped = true;
  }

  /** Runs the next piece. Returns false if there is none. */
  private boolean step() {
    int[] piece = {};
    try {
      piece = take();
      if (piece.length == 0) {
        return false;
      }
      BigInteger[] answers = Pieces.compute(batch, piece);
      for (int i = 0; i < piece.length; i++) {
        results[piece[i]] = answers[i];
      }
      finish(piece, null);
    } catch (RuntimeException | Error e) {
      finish(piece, e);
    }
    return true;
  }

  private synchronized int[] take() {
    int[] piece = stopped ? new int[0] : schedule.next(PIECE_CYCLES, share);
    running += piece.length;
    return piece;
  }

  private synchronized void finish(int[] piece, @Nullable Throwable thrown) {
    running -= piece.length;
    int at = piece.length > 0 ? piece[0] : 0;
    if (thrown == null) {
      done += piece.length;
    } else if (at < failedAt) {
      stopped = true;
      failedAt = at;
      failure = thrown;
    }
    notifyAll();
  }

  private synchronized int done() {
    return done;
  }

  /** A failure waits for the pieces that are running, since one of them may hold an earlier one. */
  private synchronized int awaitMoreThan(int reported) {
    try {
      while (failure == null ? done == reported : running > 0) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Jobs.interrupted();
    }
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    return done;
  }
}
