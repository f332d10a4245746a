package org.limber;

import java.math.BigInteger;
import java.util.List;
import org.limber.internal.batch.BatchEngine;
import org.limber.internal.batch.LocalRunner;
import org.limber.internal.batch.kind.GcdKind;
import org.limber.internal.batch.kind.ModPowKind;
import org.limber.internal.batch.kind.PrimeTestKind;

/** The engine of this JVM. */
final class LocalEngine extends BatchEngine implements Engine {
  private final LocalRunner threads;

  LocalEngine(LocalRunner threads) {
    super(threads);
    this.threads = threads;
  }

  @Override
  public List<BigInteger> modPowAll(List<ModPow> jobs, Progress progress) {
    return threads.run(ModPowKind.batch(jobs), progress::report);
  }

  @Override
  public List<BigInteger> gcdAll(
      List<? extends BigInteger> a, List<? extends BigInteger> b, Progress progress) {
    return threads.run(GcdKind.batch(a, b), progress::report);
  }

  @Override
  public List<Boolean> isProbablePrimeAll(
      List<? extends BigInteger> candidates, int certainty, Progress progress) {
    return threads.run(PrimeTestKind.batch(candidates, certainty), progress::report);
  }

  @Override
  public void close() {
    threads.close();
  }
}
