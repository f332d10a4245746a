package org.limber.mpj;

import java.nio.ByteBuffer;
import java.util.List;
import org.limber.internal.batch.Kind;

/** What a coordinator and a worker say to each other. {@link Codec} gives the bytes. */
sealed interface Message {
  /**
   * A worker's first message.
   *
   * @param lanes how many powers one of its threads computes at once
   * @param fallback why it does not run native code, or nothing if it does
   */
  record Ready(long pid, int threads, int lanes, String fallback) implements Message {}

  /**
   * A chunk of jobs. The worker gives each exactly one {@link Answer}, in order. It updates its
   * store of shared values even for a chunk that is cancelled.
   *
   * @param forgotten the ids of the shared values to drop
   * @param defined the shared values to add
   * @param jobs as the kind writes them, one after another
   */
  record Work(
      long id, Kind<?, ?> kind, List<Long> forgotten, List<Definition> defined, ByteBuffer jobs)
      implements Message {}

  /** A shared value, as its type writes it. */
  record Definition(long id, ByteBuffer fields) {}

  /** The coordinator no longer needs a chunk's results. */
  record Cancel(long id) implements Message {}

  /** The end of a chunk, after this much computing. */
  record Answer(long id, long nanos, Outcome outcome) implements Message {}

  /** How a chunk ended. */
  sealed interface Outcome {}

  /** Each job's result, as the kind writes it. */
  record Results(ByteBuffer values) implements Outcome {}

  /** The first job of the chunk that has no result. */
  record BadJob(int index, String reason) implements Outcome {}

  /** The worker's engine threw something else. */
  record Fault(boolean outOfMemory, String description) implements Outcome {}

  /** The chunk was cancelled. */
  record Dropped() implements Outcome {}
}
