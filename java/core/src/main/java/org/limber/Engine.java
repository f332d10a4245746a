package org.limber;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.limber.internal.batch.JobStream;
import org.limber.internal.batch.LocalRunner;
import org.limber.internal.batch.Runner;
import org.limber.internal.batch.kind.FactoredPowKind;
import org.limber.internal.batch.kind.ModPowKind;
import org.limber.internal.batch.kind.ProductPlan;
import org.limber.internal.batch.kind.SafePrimeKind;
import org.limber.internal.batch.kind.SharedFactors;
import org.limber.internal.modular.PowerProduct;
import org.limber.internal.work.Jobs;

/**
 * Runs batches of independent jobs, on threads and vector lanes or on other JVMs.
 *
 * <p>A call that takes a list blocks until its batch is done, and returns an unmodifiable list of
 * results in the order of the jobs. Threads may share an engine. Every call throws:
 *
 * <ul>
 *   <li>{@link NullPointerException} for a null job, naming its index, before any work starts;
 *   <li>{@link CancellationException} if the calling thread is interrupted, leaving its interrupt
 *       status set;
 *   <li>{@link IllegalStateException} if the engine is closed.
 * </ul>
 *
 * <p>In an engine of your own, the default methods compute on the calling thread. Only the two
 * streams go through its {@link #modPowAll} and {@link #productAll}. An exception that it makes
 * itself ends a stream at once, without the values of that call.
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
    return new LocalEngine(new LocalRunner(threads));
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

  /** As {@link #productEach}, for the jobs of {@link #modPowAll}. */
  default Stream<BigInteger> modPowEach(Stream<ModPow> jobs) {
    Runner runner = Runner.of(this);
    return JobStream.of(
        jobs,
        runner,
        new JobStream.Recipe<>(
            ModPowKind.KIND::cycles,
            ModPowKind::bytes,
            window ->
                runner == Runner.ON_CALLER
                    ? reporter -> modPowAll(window)
                    : runner.start(ModPowKind.batch(window))));
  }

  /** As {@link #productAll(List, Progress)}, with no listener. */
  default List<BigInteger> productAll(List<Product> products) {
    return productAll(products, Progress.NONE);
  }

  /**
   * Returns each product's {@linkplain Product#value value}, with its timing promise. The moduli
   * may differ.
   *
   * <p>Products under one {@link Modulus} object fill the vector lanes together. Public ones also
   * share the work on a base that is the same object in several. A long product is split over the
   * threads.
   *
   * @throws ArithmeticException naming the first product in which a base with a negative exponent
   *     has no inverse
   */
  default List<BigInteger> productAll(List<Product> products, Progress progress) {
    return ProductPlan.run(unwrap(products), Runner.of(this), progress::report);
  }

  /**
   * Returns the values of a stream of products, lazily and in order. The memory is bounded, so the
   * stream may be endless.
   *
   * <p>The thread that consumes the values also reads the products, a few megabytes ahead. A bad
   * product, or an exception of the stream, is thrown after the values before it; its index is its
   * position in the stream. Closing the result cancels the work that is under way, and closes the
   * products.
   */
  default Stream<BigInteger> productEach(Stream<Product> products) {
    Runner runner = Runner.of(this);
    return JobStream.of(
        products,
        runner,
        new JobStream.Recipe<Product, BigInteger>(
            product -> product.unwrap().cycles(),
            product -> ProductPlan.memory(product.unwrap()),
            window ->
                runner == Runner.ON_CALLER
                    ? reporter -> productAll(window)
                    : ProductPlan.start(unwrap(window), runner)));
  }

  /**
   * As {@link #powAll(FactoredModulus, List, BigInteger, BigInteger, Progress)}, with no listener.
   */
  default List<BigInteger> powAll(
      FactoredModulus key,
      List<? extends BigInteger> bases,
      BigInteger exponentP,
      BigInteger exponentQ) {
    return powAll(key, bases, exponentP, exponentQ, Progress.NONE);
  }

  /**
   * Returns {@link FactoredModulus#pow} of each base, with its timing promise.
   *
   * @throws ArithmeticException if an exponent is negative
   */
  default List<BigInteger> powAll(
      FactoredModulus key,
      List<? extends BigInteger> bases,
      BigInteger exponentP,
      BigInteger exponentQ,
      Progress progress) {
    return Runner.of(this)
        .run(FactoredPowKind.batch(key.key(exponentP, exponentQ), bases), progress::report);
  }

  /**
   * Returns the answers of {@link Primes#sharedFactors}. The moduli are cut into blocks of at most
   * 12 MiB, which the threads share. A part of the work grows with the square of the number of
   * blocks.
   *
   * @throws IllegalArgumentException if a modulus is below 2
   */
  default List<BigInteger> sharedFactors(List<? extends BigInteger> moduli) {
    return SharedFactors.of(moduli, Runner.of(this));
  }

  /**
   * As {@link Primes#randomSafe}, with every thread searching. Each draws from a generator that is
   * seeded from {@code random} and from its own JVM's entropy, so no seed repeats a result.
   *
   * @throws IllegalArgumentException unless bits is from 3 to 65,536
   */
  default BigInteger randomSafePrime(int bits, SecureRandom random) {
    return SafePrimeKind.search(bits, random, Runner.of(this));
  }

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

  /**
   * Tests each candidate as {@link BigInteger#isProbablePrime} does. A candidate that passes has
   * the timing promise of {@link Primes#isProbablePrime}, and a composite fails early.
   */
  List<Boolean> isProbablePrimeAll(
      List<? extends BigInteger> candidates, int certainty, Progress progress);

  /** Releases the engine's threads or workers. Closing it again does nothing. */
  @Override
  void close();

  private static List<PowerProduct> unwrap(List<Product> products) {
    return Jobs.checkedCopy(products).stream().map(Product::unwrap).toList();
  }
}
