package org.limber.internal.work;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;

/** What the calls that take lists of jobs share: their checks, their errors and their results. */
public final class Jobs {
  private Jobs() {}

  /** Returns a copy with random access, which later changes to the list do not reach. */
  public static <T> List<T> checkedCopy(List<? extends T> jobs) {
    List<T> copy = new ArrayList<>(jobs);
    int missing = copy.indexOf(null);
    if (missing >= 0) {
      throw new NullPointerException("Job " + missing + ": null is not a job or an operand");
    }
    return copy;
  }

  /** Checks that two lists pair up. */
  public static void checkPaired(List<?> a, List<?> b) {
    if (a.size() != b.size()) {
      throw new IllegalArgumentException(
          "The lists differ in length: " + a.size() + " and " + b.size());
    }
  }

  /** Throws if this thread is interrupted, and leaves it so. */
  public static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw interrupted();
    }
  }

  /** Returns what an interrupted call throws. */
  public static CancellationException interrupted() {
    return new CancellationException("The thread was interrupted");
  }

  /** Returns an unmodifiable list that takes over the array. */
  public static <T> List<T> results(T[] results) {
    return Collections.unmodifiableList(Arrays.asList(results));
  }
}
