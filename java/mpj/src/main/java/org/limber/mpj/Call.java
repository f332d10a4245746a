package org.limber.mpj;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.JobTooLargeException;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.Meter;
import org.limber.internal.batch.Schedule;
import org.limber.internal.batch.Tally;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Results;

/**
 * One batch in progress. It cuts chunks only as workers ask for them, so it holds little besides
 * the batch and its results. The {@link Scheduler}'s lock guards it.
 */
final class Call<J, R> {
  /** The most that one job may take in a message. */
  static final int JOB_BYTES = 64 << 20;

  /** The limit on a chunk that already has a job for each of its worker's threads. */
  private static final long CHUNK_BYTES = Math.min(1 << 20, Runtime.getRuntime().maxMemory() / 256);

  /** The limit on a chunk with fewer jobs than that. A single job may pass either limit. */
  private static final long WIDE_CHUNK_BYTES =
      Math.min(JOB_BYTES, Runtime.getRuntime().maxMemory() / 64);

  final Batch<J, R> batch;
  final Thread starter = Thread.currentThread();
  final long startedAt;

  private final Schedule<J> schedule;

  /** Chunks that were cut, and that no worker has. */
  private final Deque<Chunk> waiting = new ArrayDeque<>();

  /** Null once the call has ended, so that chunks at slow workers keep no results alive. */
  private @Nullable Tally<J, R> tally;

  private int unsettled;
  private @Nullable JobException badJob;
  private @Nullable Fault fault;

  Call(Batch<J, R> batch) {
    this.batch = batch;
    checkSizes(batch);
    schedule = new Schedule<>(batch);
    tally = new Tally<>(batch);
    startedAt = System.nanoTime();
  }

  double uncutCycles() {
    return schedule.remainingCycles();
  }

  /**
   * Returns the next chunk for a worker, if there is one.
   *
   * @param nanos how long a new chunk should take
   * @param threads the threads of all workers
   */
  @Nullable Chunk next(RemoteWorker worker, double nanos, long threads) {
    Chunk chunk = takeWaiting();
    if (chunk != null || !schedule.hasNext() || badJob != null || !isRunning()) {
      return chunk;
    }
    long cycles = 1 + (long) (nanos * worker.speed(batch.kind()));
    // A small batch is spread over every thread, even if that leaves lanes empty.
    long most = Math.min(((batch.size() - 1) / threads + 1) * worker.threads(), batch.size());
    cut(
        schedule.next(cycles, (int) most, worker.threads(), words -> worker.lanes()),
        worker.threads());
    return takeWaiting();
  }

  /** Takes back a chunk whose last worker is gone. */
  void takeBack(Chunk chunk) {
    waiting.addFirst(chunk);
  }

  /** Returns the message for a chunk. It reads only what never changes, so it needs no lock. */
  byte[] encode(long id, Chunk chunk, SentValues values) {
    return values.encode(id, batch.kind(), batch.jobs(chunk.jobs), chunk.bytes);
  }

  /**
   * Reads a chunk's results, which needs no lock. Returns the step that stores them, which does.
   *
   * @throws IOException if they do not fit the chunk
   */
  Runnable decode(Chunk chunk, Results answer, Headroom headroom) throws IOException {
    Kind<J, R> kind = batch.kind();
    List<R> results;
    try {
      results =
          new Decoder(answer.values())
              .all(
                  in -> {
                    headroom.check();
                    return kind.readResult(in);
                  });
    } catch (RuntimeException e) {
      throw Codec.malformed();
    }
    if (results.size() != chunk.jobs.length
        && !(results.size() == 1 && kind.endsSearch(results.get(0)))) {
      throw Codec.unexpected();
    }
    return () -> {
      if (tally != null) {
        tally.add(chunk.jobs, results);
      }
    };
  }

  /** Notes that a chunk has its first answer. */
  void settle(Chunk chunk) {
    chunk.settled = true;
    unsettled--;
  }

  void noteBadJob(int index, String reason) {
    if (badJob == null || index < badJob.index()) {
      badJob = new JobException(index, reason);
    }
  }

  /** Fails the call, and frees its results at once. */
  void fail(Fault cause) {
    if (isRunning()) {
      fault = cause;
      end();
    }
  }

  /** Returns whether it will never have another chunk for a worker. */
  boolean isOver() {
    return !isRunning() || (badJob != null && unsettled == 0);
  }

  void end() {
    tally = null;
  }

  /**
   * Returns what to report as done, or throws the batch's failure. The schedule gives out jobs that
   * can fail in order, so the first bad one is known once every chunk so far is settled.
   */
  int progress() {
    if (badJob != null && unsettled == 0) {
      throw new JobException(badJob.index(), badJob.reason()); // With the caller's stack.
    }
    return tally().progress();
  }

  List<R> results() {
    return tally().results();
  }

  /**
   * Throws if a job does not fit a message. Measuring jobs together counts their shared values
   * once, so a job is measured alone only when it brings the running sum past the limit.
   */
  private static <J> void checkSizes(Batch<J, ?> batch) {
    Meter meter = new Meter();
    for (int job = 0; job < batch.size(); job++) {
      if (meter.add(batch.kind(), batch.job(job)) > JOB_BYTES) {
        meter = new Meter();
        long bytes = meter.add(batch.kind(), batch.job(job));
        if (bytes > JOB_BYTES) {
          throw new JobTooLargeException(
              job, "its operands take " + bytes + " bytes, and a cluster's limit is " + JOB_BYTES);
        }
      }
    }
  }

  private Tally<J, R> tally() {
    if (fault != null && fault.outOfMemory()) {
      throw new OutOfMemoryError(fault.description());
    }
    if (fault != null) {
      throw new ClusterException(fault.description());
    }
    if (tally == null) {
      throw Jobs.cancelled();
    }
    return tally;
  }

  private boolean isRunning() {
    return tally != null && !tally.isComplete();
  }

  private @Nullable Chunk takeWaiting() {
    waiting.removeIf(chunk -> chunk.settled || !isRunning());
    long now = System.nanoTime();
    for (Chunk chunk : waiting) {
      if (!chunk.isQuarantined(now)) {
        waiting.remove(chunk);
        return chunk;
      }
    }
    return null;
  }

  /**
   * Splits these jobs into as few chunks as the limits on messages and on a worker's store allow.
   */
  private void cut(int[] piece, int threads) {
    for (int from = 0, to = 0; from < piece.length; from = to) {
      Meter meter = new Meter();
      long bytes = 0;
      long cycles = 0;
      for (; to < piece.length; to++) {
        long room = Math.max(meter.preparedBytes(), SentValues.STORE_BYTES);
        long with = meter.add(batch.kind(), batch.job(piece[to]));
        long mostBytes = to - from < threads ? WIDE_CHUNK_BYTES : CHUNK_BYTES;
        if (to > from && (with > mostBytes || meter.preparedBytes() > room)) {
          break;
        }
        bytes = with;
        cycles += batch.cycles(piece[to]);
      }
      waiting.add(new Chunk(this, Arrays.copyOfRange(piece, from, to), cycles, (int) bytes));
      unsettled++;
    }
  }
}
