package org.limber.internal.batch;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.limber.internal.work.JobException;

/**
 * A kind of job: all that runners, schedules and the wire need to know about it. Jobs and results
 * are immutable. Only {@link #compute} may depend on a secret; the rest may use lengths and signs.
 *
 * @param <J> a job
 * @param <R> its result
 */
public interface Kind<J, R> {
  /** The shape of jobs that may have no result. They run in order, so the first one is named. */
  long MAY_FAIL = (1L << 48) - 1;

  /**
   * Computes a few jobs on this thread, and returns their results. A result that {@linkplain
   * #endsSearch ends a search} is returned alone.
   *
   * @throws JobException with the index in this list of the first job that has none
   */
  List<R> compute(List<J> jobs);

  /** Returns roughly the cycles that a job takes, from 1 to 2^40. */
  long cycles(J job);

  /**
   * Returns a number from 0 to {@link #MAY_FAIL}. Jobs of one shape run side by side. Larger shapes
   * go first, so that the threads end on short jobs and finish together.
   */
  default long shape(J job) {
    return 0;
  }

  /**
   * Returns how many jobs like this one fill a thread's vector lanes.
   *
   * @param lanes how many powers run at once, by the modulus's length in words
   */
  default int setSize(J job, IntUnaryOperator lanes) {
    return 1;
  }

  /** Returns how many of the user's jobs this one stands for in reports of progress. */
  default int count(J job) {
    return 1;
  }

  /** Returns whether the batch is a search that this result ends. It is then the only result. */
  default boolean endsSearch(R result) {
    return false;
  }

  /** Returns a bound on the bytes of the written result, or 0 if it is no longer than the job. */
  default long resultBytes(J job) {
    return 0;
  }

  void writeJob(J job, JobWriter out);

  /** Accepts any bytes: it throws unless they are a job that {@link #compute} can take. */
  J readJob(JobReader in);

  void writeResult(R result, JobWriter out);

  R readResult(JobReader in);
}
