package org.limber.internal.batch;

import java.util.List;

/**
 * Runs batches of any kind: the inside of an engine. Threads may share one. It throws {@link
 * IllegalStateException} once it is closed.
 */
public interface Runner {
  /** Runs each batch on the thread that waits for it, and is never closed. */
  Runner ON_CALLER =
      new Runner() {
        @Override
        public <J, R> Task<R> start(Batch<J, R> batch) {
          return reporter -> new Run<>(batch, 1).lead(reporter, true);
        }

        @Override
        public int threads() {
          return 1;
        }
      };

  /** Returns an engine's runner. One that a user wrote has none, and gets {@link #ON_CALLER}. */
  static Runner of(Object engine) {
    return engine instanceof BatchEngine ours ? ours.runner : ON_CALLER;
  }

  /**
   * Starts a batch and returns at once. The batches that one thread starts run in that order.
   *
   * @throws JobTooLargeException if a job cannot travel to where it would run
   */
  <J, R> Task<R> start(Batch<J, R> batch);

  /** Starts a batch and waits for it, which lets this thread share the work. */
  default <J, R> List<R> run(Batch<J, R> batch, Reporter reporter) {
    return start(batch).await(reporter);
  }

  /** Returns how many threads compute at present, or 1 if there is none. */
  int threads();
}
