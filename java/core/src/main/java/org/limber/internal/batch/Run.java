package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.internal.Jobs;
import org.limber.internal.Powers;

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
    schedule =
        new Schedule(
            batch, job -> batch.kind() == Kind.MOD_POW ? Powers.lanes(batch.operand(job, 2)) : 1);
    results = new BigInteger[batch.size()];
  }

  /** Works on the caller's thread, which alone reports progress and answers interrupts. */
  BigInteger[] lead(Engine.Progress progress) {
    int reported = 0;
    while (reported < results.length) {
      boolean worked = step();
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
    int[] piece = take();
    if (piece.length == 0) {
      return false;
    }
    try {
      compute(piece);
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
    if (thrown == null) {
      done += piece.length;
    } else if (piece[0] < failedAt) {
      stopped = true;
      failedAt = piece[0];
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
      while (running > 0 && (failure != null || done == reported)) {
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

  private void compute(int[] piece) {
    if (batch.kind() == Kind.MOD_POW) {
      List<ModPow> jobs = new ArrayList<>(piece.length);
      for (int job : piece) {
        jobs.add(withoutInverse(job));
      }
      BigInteger[] powers = Powers.all(jobs);
      for (int i = 0; i < piece.length; i++) {
        results[piece[i]] = powers[i];
      }
      return;
    }
    for (int job : piece) {
      BigInteger a = batch.operand(job, 0);
      if (batch.kind() == Kind.GCD) {
        results[job] = Limber.gcd(a, batch.operand(job, 1));
      } else {
        results[job] =
            Limber.isProbablePrime(a, batch.parameter()) ? BigInteger.ONE : BigInteger.ZERO;
      }
    }
  }

  /** Returns the same power with an exponent that is not negative. */
  private ModPow withoutInverse(int job) {
    BigInteger base = batch.operand(job, 0);
    BigInteger exponent = batch.operand(job, 1);
    BigInteger modulus = batch.operand(job, 2);
    if (exponent.signum() >= 0) {
      return new ModPow(base, exponent, modulus);
    }
    try {
      return new ModPow(
          Limber.modPow(base, BigInteger.ONE.negate(), modulus), exponent.negate(), modulus);
    } catch (ArithmeticException e) {
      throw new JobException(batch.first() + job, String.valueOf(e.getMessage()));
    }
  }
}
