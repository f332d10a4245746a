package org.limber.mpj;

import java.time.Duration;

/**
 * How long a cluster waits. Neither limits the time that a job may take.
 *
 * @param silence how long a worker or a coordinator may send nothing before the other side gives it
 *     up, from 100 ms to a day. Each sends five beats in this time, also while it computes.
 * @param vacancy how long a call to a {@linkplain Cluster#listen listening} cluster waits while
 *     there is no worker, from zero up. The other kinds do not use it.
 */
public record Deadlines(Duration silence, Duration vacancy) {
  private static final Duration LEAST_SILENCE = Duration.ofMillis(100);
  private static final Duration MOST_SILENCE = Duration.ofDays(1);

  /** 10 s of silence, and 30 s of vacancy. */
  public static final Deadlines DEFAULT =
      new Deadlines(Duration.ofSeconds(10), Duration.ofSeconds(30));

  /**
   * Checks the ranges.
   *
   * @throws IllegalArgumentException if either is outside its range
   */
  public Deadlines {
    if (silence.compareTo(LEAST_SILENCE) < 0 || silence.compareTo(MOST_SILENCE) > 0) {
      throw new IllegalArgumentException(
          "The silence must be from 100 ms to a day, not " + silence);
    }
    if (vacancy.isNegative()) {
      throw new IllegalArgumentException("The vacancy must not be negative: " + vacancy);
    }
  }
}
