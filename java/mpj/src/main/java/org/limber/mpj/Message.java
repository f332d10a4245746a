package org.limber.mpj;

import java.math.BigInteger;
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

  /** A chunk of jobs. The worker gives each exactly one {@link Answer}, in order. */
  record Work(long id, Kind kind, int parameter, List<BigInteger> operands) implements Message {}

  /** The coordinator no longer needs a chunk's results. */
  record Cancel(long id) implements Message {}

  /** The end of a chunk, after this much computing. */
  record Answer(long id, long nanos, Outcome outcome) implements Message {}

  /** How a chunk ended. */
  sealed interface Outcome {}

  /** Each job's result. */
  record Results(List<BigInteger> values) implements Outcome {}

  /** The first job of the chunk that has no result. */
  record BadJob(int index, String reason) implements Outcome {}

  /** The worker's engine threw something else. */
  record Fault(boolean outOfMemory, String description) implements Outcome {}

  /** The chunk was cancelled. */
  record Dropped() implements Outcome {}
}
