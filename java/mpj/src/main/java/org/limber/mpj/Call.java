package org.limber.mpj;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Schedule;
import org.limber.internal.batch.WireNumbers;
import org.limber.internal.work.JobException;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Outcome;
import org.limber.mpj.Message.Results;

/**
 * One batch in progress. It cuts chunks only as workers ask for them, so it holds little besides
 * the batch and its results. The {@link Scheduler}'s lock guards it.
 */
final class Call {
  /** The most that one job's operands may take. No result is longer than its job. */
  static final int JOB_BYTES = 64 << 20;

  /** A chunk takes no further job that would bring it past this. */
  static final int CHUNK_BYTES = 1 << 20;

  /** Long enough to hide a round trip behind the chunk before, and short enough to redo. */
  private static final double LONGEST_NANOS = 200e6;

  /** A shorter chunk would cost a good part of its time to send. */
  private static final double SHORTEST_NANOS = 4e6;

  final Batch batch;
  final BigInteger[] results;
  final long startedAt;

  private final Schedule schedule;

  /** Chunks that were cut, and that no worker has. */
  private final Deque<Chunk> waiting = new ArrayDeque<>();

  private double uncutCycles;
  private int setSize = 1;
  private int unsettled;
  private int done;
  private @Nullable JobException badJob;
  private @Nullable Fault fault;

  Call(Batch batch) {
    this.batch = batch;
    for (int job = 0; job < batch.size(); job++) {
      if (bytes(job) > JOB_BYTES) {
        throw new IllegalArgumentException(
            "Job "
                + job
                + ": its operands take "
                + bytes(job)
                + " bytes, and a cluster's limit is "
                + JOB_BYTES);
      }
      uncutCycles += (double) batch.cost(job);
    }
    schedule = new Schedule(batch, job -> setSize);
    results = new BigInteger[batch.size()];
    startedAt = System.nanoTime();
  }

  /**
   * Returns the next chunk for a worker, if there is one. It is half of the worker's share of what
   * is left, so chunks shrink towards the end and the workers finish together.
   *
   * @param speed the cycles that all workers together do in a nanosecond
   * @param threads the threads that they have
   */
  @Nullable Chunk next(Member member, double speed, long threads) {
    waiting.removeIf(chunk -> chunk.settled);
    if (waiting.isEmpty() && badJob == null && fault == null) {
      double nanos = Math.max(SHORTEST_NANOS, Math.min(uncutCycles / speed / 2, LONGEST_NANOS));
      long cycles = 1 + (long) (nanos * member.speed(batch.kind()));
      // A small batch is spread over every thread, even if that leaves lanes empty.
      long most = Math.min(((batch.size() - 1) / threads + 1) * member.threads(), batch.size());
      setSize = member.setSize(batch.kind());
      cut(schedule.next(cycles, (int) most));
    }
    return waiting.poll();
  }

  /** Takes back a chunk whose last worker is gone. */
  void takeBack(Chunk chunk) {
    waiting.addFirst(chunk);
  }

  /** Records the first answer to a chunk. */
  void settle(Chunk chunk, Outcome outcome, String worker) {
    chunk.settled = true;
    unsettled--;
    if (outcome instanceof Results answer) {
      for (int i = 0; i < chunk.jobs.length; i++) {
        results[chunk.jobs[i]] = answer.values().get(i);
      }
      done += chunk.jobs.length;
    } else if (outcome instanceof BadJob bad) {
      int index = chunk.jobs[bad.index()];
      if (badJob == null || index < badJob.index()) {
        badJob = new JobException(index, bad.reason());
      }
    } else if (outcome instanceof Fault thrown) {
      fault = new Fault(thrown.outOfMemory(), thrown.description() + " (in " + worker + ")");
    }
  }

  /**
   * Returns how many jobs have their results, or throws the batch's failure. The schedule gives out
   * jobs that can fail in order, so the first bad one is known once every chunk so far is settled.
   */
  int done() {
    if (fault != null && fault.outOfMemory()) {
      throw new OutOfMemoryError(fault.description());
    }
    if (fault != null) {
      throw new ClusterException(fault.description());
    }
    if (badJob != null && unsettled == 0) {
      throw new JobException(badJob.index(), badJob.reason()); // With the caller's stack.
    }
    return done;
  }

  private void cut(int[] jobs) {
    for (int from = 0, to = 0; from < jobs.length; from = to) {
      long size = 0;
      long cycles = 0;
      for (; to < jobs.length; to++) {
        size += bytes(jobs[to]);
        if (size > CHUNK_BYTES && to > from) {
          break;
        }
        cycles += batch.cost(jobs[to]);
      }
      waiting.add(new Chunk(this, Arrays.copyOfRange(jobs, from, to), cycles));
      uncutCycles -= (double) cycles;
      unsettled++;
    }
  }

  private long bytes(int job) {
    long bytes = 0;
    for (int i = 0; i < batch.kind().arity(); i++) {
      bytes += WireNumbers.bytes(batch.operand(job, i));
    }
    return bytes;
  }
}
