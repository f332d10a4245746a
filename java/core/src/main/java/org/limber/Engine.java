package org.limber;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.limber.internal.batch.LocalEngine;

/**
 * Runs batches of independent jobs, on threads and vector lanes or on other JVMs.
 *
 * <p>Each call blocks until its batch is done, and returns an unmodifiable list of results in the
 * order of the jobs. Threads may share an engine. Every call throws:
 *
 * <ul>
 *   <li>{@link NullPointerException} for a null job, naming its index, before any work starts;
 *   <li>{@link CancellationException} if the calling thread is interrupted, leaving its interrupt
 *       status set;
 *   <li>{@link IllegalStateException} if the engine is closed.
 * </ul>
 */
public interface Engine extends AutoCloseable {
  /** Hears how far a batch has come. An exception that it throws ends the batch. */
  @FunctionalInterface
  interface Progress {
    /** Ignores every report. */
    Progress NONE = (done, total) -> {};

    /**
     * Runs on the thread that submitted the batch. {@code done} rises from call to call, and ends
     * at {@code total}. An empty batch makes no call.
     */
    void report(int done, int total);
  }

  /** Returns an engine with a thread for each of this JVM's processors. */
  static Engine local() {
    return local(Runtime.getRuntime().availableProcessors());
  }

  /**
   * Returns an engine that runs each batch on up to this many threads, usually with the caller's
   * among them.
   *
   * @throws IllegalArgumentException if threads is not positive
   */
  static Engine local(int threads) {
    return new LocalEngine(threads);
  }

  /** As {@link #modPowAll(List, Progress)}, with no listener. */
  default List<BigInteger> modPowAll(List<ModPow> jobs) {
    return modPowAll(jobs, Progress.NONE);
  }

  /**
   * Returns each job's power, with the timing promise of {@link Limber#modPow}.
   *
   * @throws ArithmeticException naming the first job whose modulus is not positive, before any work
   *     starts, or else the first whose exponent is negative and whose base has no inverse
   */
  List<BigInteger> modPowAll(List<ModPow> jobs, Progress progress);

  /** As {@link #gcdAll(List, List, Progress)}, with no listener. */
  default List<BigInteger> gcdAll(List<? extends BigInteger> a, List<? extends BigInteger> b) {
    return gcdAll(a, b, Progress.NONE);
  }

  /**
   * Returns the greatest common divisor of each pair. It has no timing promise.
   *
   * @throws IllegalArgumentException if the lists differ in length
   */
  List<BigInteger> gcdAll(
      List<? extends BigInteger> a, List<? extends BigInteger> b, Progress progress);

  /** As {@link #isProbablePrimeAll(List, int, Progress)}, with no listener. */
  default List<Boolean> isProbablePrimeAll(List<? extends BigInteger> candidates, int certainty) {
    return isProbablePrimeAll(candidates, certainty, Progress.NONE);
  }

  /** Tests each candidate as {@link BigInteger#isProbablePrime} does. It has no timing promise. */
  List<Boolean> isProbablePrimeAll(
      List<? extends BigInteger> candidates, int certainty, Progress progress);

  /** Releases the engine's threads or workers. Closing it again does nothing. */
  @Override
  void close();
}
