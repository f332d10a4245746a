package org.limber.benchmarks.suites;

import org.limber.measure.Contender;

/** The rivals of several suites that are Limber itself, used in another way. */
final class Rivals {
  /** Single calls in place of a batch. */
  static final Contender LOOP = Contender.named("loop");

  /** One thread in place of two. */
  static final Contender ONE_THREAD = Contender.named("one-thread");

  private Rivals() {}
}
