package org.limber.internal.batch;

/** Hears how far a batch has come, on the terms of the public {@code Engine.Progress}. */
@FunctionalInterface
public interface Reporter {
  Reporter NONE = (done, total) -> {};

  void report(int done, int total);
}
