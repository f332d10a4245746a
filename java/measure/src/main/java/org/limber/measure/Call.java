package org.limber.measure;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** One contender's operation on one set of operands, which are already in that contender's form. */
@FunctionalInterface
public interface Call {
  /** Does the work that is timed, and returns its result or an {@link Unread} handle to it. */
  Object run();

  /** Returns a call that runs these in order. Its answer is the list of their answers. */
  static Call inTurn(List<Call> calls) {
    return new Call() {
      @Override
      public Object run() {
        Object[] results = new Object[calls.size()];
        Arrays.setAll(results, i -> calls.get(i).run());
        return results;
      }

      // A peer's calls share one output, so each result is read before the next call.
      @Override
      public Object answer() {
        return calls.stream().map(Call::answer).toList();
      }
    };
  }

  /** Returns the result of a step whose checked exceptions can only mean a broken workload. */
  static <T> T unchecked(Callable<T> step) {
    try {
      return step.call();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  /** A call that does other work than the rest of its row, so that its result is not compared. */
  @FunctionalInterface
  interface Yardstick extends Call {}

  /** Runs the call once, and returns the nanoseconds that it took. */
  default long nanos() {
    long start = System.nanoTime();
    Object result = run();
    try {
      return System.nanoTime() - start;
    } finally {
      Reference.reachabilityFence(result);
    }
  }

  /** Runs the call, and returns its result in a form that {@code equals} can compare. */
  default Object answer() {
    Object result = run();
    if (result instanceof Unread unread) {
      return unread.read();
    }
    return result instanceof Object[] several ? List.of(several) : result;
  }

  /** A result that is still in a peer's memory, so that the peer does not pay to convert it. */
  @FunctionalInterface
  interface Unread {
    /** Converts the result. It is valid until the peer's next call. */
    Object read();

    /**
     * Returns this handle, once the call that gave {@code status} has filled it. The status needs
     * no test, since a call that fails also fails the comparison of results.
     */
    default Unread after(long status) {
      return this;
    }
  }
}
