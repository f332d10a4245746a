package org.limber.internal.batch;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Cuts a batch into pieces: short runs of jobs of one {@linkplain Kind#shape shape}, in whole sets
 * of lanes. It sorts one window of jobs at a time, so its memory is bounded. It is not thread-safe.
 */
public final class Schedule<J> {
  private static final int INDEX_BITS = 12;
  static final int WINDOW = 1 << INDEX_BITS;

  private final Batch<J, ?> batch;

  /** The window's jobs as sorted keys, each with its job's place in the window at the low end. */
  private final long[] keys;

  private int handedOut;
  private double remainingCycles;

  public Schedule(Batch<J, ?> batch) {
    this.batch = batch;
    keys = new long[Math.min(batch.size(), WINDOW)];
    remainingCycles = batch.totalCycles();
  }

  /** Returns the cost of the jobs that are not handed out yet. */
  public double remainingCycles() {
    return remainingCycles;
  }

  public boolean hasNext() {
    return handedOut < batch.size();
  }

  /**
   * Returns the indices of the next piece. It has the fewest sets that cost {@code leastCycles >=
   * 1}, unless {@code mostJobs >= 1} or the window ends it first. A set fills the lanes of this
   * many threads.
   *
   * @param lanes as for {@link Kind#setSize}
   */
  public int[] next(long leastCycles, int mostJobs, int threads, IntUnaryOperator lanes) {
    int from = handedOut % WINDOW;
    int start = handedOut - from;
    int end = Math.min(batch.size() - start, WINDOW);
    if (from == 0) {
      sort(start, end);
    }
    int set = threads * batch.kind().setSize(batch.job(job(start, from)), lanes);
    int most = Math.min(mostJobs, end - from);
    int count = 0;
    for (long cycles = 0; count < most && cycles < leastCycles; count++) {
      cycles += batch.cycles(job(start, from + count));
    }
    int[] piece = new int[Math.min((count + set - 1) / set * set, most)];
    for (int i = 0; i < piece.length; i++) {
      piece[i] = job(start, from + i);
      remainingCycles -= (double) batch.cycles(piece[i]);
    }
    handedOut += piece.length;
    return piece;
  }

  private void sort(int start, int size) {
    for (int i = 0; i < size; i++) {
      long shape = batch.isSorted() ? 0 : batch.kind().shape(batch.job(start + i));
      keys[i] = (-shape << INDEX_BITS) | i;
    }
    Arrays.sort(keys, 0, size);
  }

  private int job(int start, int place) {
    return start + (int) (keys[place] & (WINDOW - 1));
  }
}
