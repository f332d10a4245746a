package org.limber.internal.work;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Plain;

/** What the calls that take lists of jobs share: their checks, their errors and their results. */
public final class Jobs {
  private Jobs() {}

  /** Returns a copy with random access, which later changes to the list do not reach. */
  public static <T> List<T> checkedCopy(List<? extends T> jobs) {
    List<T> copy = new ArrayList<>(jobs);
    for (int i = 0; i < copy.size(); i++) {
      checked(copy.get(i), i);
    }
    return copy;
  }

  /** The same for numbers, which it also makes {@link Plain}. */
  public static List<BigInteger> plainCopy(List<? extends BigInteger> numbers) {
    List<BigInteger> copy = new ArrayList<>(numbers);
    for (int i = 0; i < copy.size(); i++) {
      copy.set(i, Plain.of(checked(copy.get(i), i)));
    }
    return copy;
  }

  /** Returns the job with this index, unless it is null. */
  public static <T> T checked(@Nullable T job, long index) {
    if (job == null) {
      throw new NullPointerException(message(index, "null is not a job or an operand"));
    }
    return job;
  }

  /** Returns the message of an error in the job with this index. */
  public static String message(long index, String reason) {
    return "Job " + index + ": " + reason;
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

  /** Returns what a call throws when another thread has ended it. */
  public static CancellationException cancelled() {
    return new CancellationException("The work was cancelled");
  }

  /** Returns an unmodifiable list that takes over the array. */
  public static <T> List<T> results(T[] results) {
    return Collections.unmodifiableList(Arrays.asList(results));
  }
}
