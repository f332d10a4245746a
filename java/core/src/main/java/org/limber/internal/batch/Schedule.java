package org.limber.internal.batch;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.limber.internal.work.Costs;

/**
 * Cuts a batch into pieces: short runs of like jobs, in whole sets of lanes. It sorts one window of
 * jobs at a time, so its memory is bounded. It is not thread-safe.
 *
 * <p>Within a window, the jobs that may fail or fit no lanes come first and keep their order. The
 * rest go from the longest to the shortest, which also lets the threads finish together.
 */
public final class Schedule {
  private static final int INDEX_BITS = 12;
  private static final int WINDOW = 1 << INDEX_BITS;
  private static final int LENGTH_BITS = 24;
  private static final int LONGEST = (1 << LENGTH_BITS) - 1;

  private final Batch batch;
  private final IntUnaryOperator lanesFor;

  /** The window's jobs as sorted keys, each with its job's place in the window at the low end. */
  private final long[] keys;

  private int handedOut;

  /** {@code lanesFor} gives the size of a set of lanes for jobs like the one with a given index. */
  public Schedule(Batch batch, IntUnaryOperator lanesFor) {
    this.batch = batch;
    this.lanesFor = lanesFor;
    keys = new long[Math.min(batch.size(), WINDOW)];
  }

  /**
   * Returns the indices of the next piece, or none at the end. The piece has the fewest sets of
   * lanes that cost {@code leastCycles >= 1}, unless {@code mostJobs >= 1} or a window ends it
   * first.
   */
  public int[] next(long leastCycles, int mostJobs) {
    if (handedOut == batch.size()) {
      return new int[0];
    }
    int from = handedOut % WINDOW;
    int start = handedOut - from;
    int end = Math.min(batch.size() - start, WINDOW);
    if (from == 0) {
      for (int i = 0; i < end; i++) {
        keys[i] = (rank(start + i) << INDEX_BITS) | i;
      }
      Arrays.sort(keys, 0, end);
    }
    int lanes = lanesFor.applyAsInt(job(start, from));
    int most = Math.min(mostJobs, end - from);
    int count = 0;
    for (long cycles = 0; count < most && (cycles < leastCycles || count % lanes != 0); count++) {
      cycles += batch.cost(job(start, from + count));
    }
    int[] piece = new int[count];
    Arrays.setAll(piece, i -> job(start, from + i));
    handedOut += count;
    return piece;
  }

  private int job(int start, int place) {
    return start + (int) (keys[place] & (WINDOW - 1));
  }

  private long rank(int job) {
    if (batch.kind() != Kind.MOD_POW) {
      return -batch.cost(job);
    }
    if (batch.operand(job, 1).signum() < 0 || !batch.operand(job, 2).testBit(0)) {
      return -(1L << (2 * LENGTH_BITS));
    }
    long modulus = Math.min(Costs.words(batch.operand(job, 2)), LONGEST);
    return -((modulus << LENGTH_BITS) | Math.min(Costs.words(batch.operand(job, 1)), LONGEST));
  }
}
