package org.limber.internal.batch;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A batch that was started. */
@FunctionalInterface
public interface Task<R> {
  /**
   * Waits for the results, in the order of the jobs. Call it once. However it ends, the work stops.
   *
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, or the task is
   *     cancelled
   */
  List<R> await(Reporter reporter);

  /** Stops the work, without waiting for that. Any thread may call it, at any time. */
  default void cancel() {}

  /**
   * Returns a task whose results a function makes from this one's. The function does the waiting,
   * through its argument, so it also sees a failure.
   */
  default <T> Task<T> map(Function<Supplier<List<R>>, List<T>> finish) {
    Task<R> inner = this;
    return new Task<>() {
      @Override
      public List<T> await(Reporter reporter) {
        return finish.apply(() -> inner.await(reporter));
      }

      @Override
      public void cancel() {
        inner.cancel();
      }
    };
  }
}
