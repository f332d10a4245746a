package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.limber.Engine;
import org.limber.ModPow;
import org.limber.internal.work.Jobs;

/** An engine that turns every call into a {@link Batch}. */
public abstract class BatchEngine implements Engine {
  /** For subclasses. */
  protected BatchEngine() {}

  /** Returns a new array with each job's result, and keeps the promises of {@link Engine}. */
  public abstract BigInteger[] run(Batch batch, Progress progress);

  @Override
  public List<BigInteger> modPowAll(List<ModPow> jobs, Progress progress) {
    return Jobs.results(submit(Kind.MOD_POW, 0, operandsOf(Jobs.checkedCopy(jobs)), progress));
  }

  @Override
  public List<BigInteger> gcdAll(
      List<? extends BigInteger> a, List<? extends BigInteger> b, Progress progress) {
    return Jobs.results(
        submit(Kind.GCD, 0, operandsOf(Jobs.checkedCopy(a), Jobs.checkedCopy(b)), progress));
  }

  @Override
  public List<Boolean> isProbablePrimeAll(
      List<? extends BigInteger> candidates, int certainty, Progress progress) {
    BigInteger[] operands = Jobs.<BigInteger>checkedCopy(candidates).toArray(new BigInteger[0]);
    return Arrays.stream(submit(Kind.PRIME, certainty, operands, progress))
        .map(x -> x.signum() != 0)
        .toList();
  }

  private BigInteger[] submit(Kind kind, int parameter, BigInteger[] operands, Progress progress) {
    return run(Batch.of(kind, parameter, operands), Objects.requireNonNull(progress, "progress"));
  }

  private static BigInteger[] operandsOf(List<ModPow> jobs) {
    BigInteger[] operands = new BigInteger[Math.multiplyExact(jobs.size(), Kind.MOD_POW.arity())];
    int at = 0;
    for (ModPow job : jobs) {
      operands[at++] = job.base();
      operands[at++] = job.exponent();
      operands[at++] = job.modulus();
    }
    return operands;
  }

  private static BigInteger[] operandsOf(List<BigInteger> a, List<BigInteger> b) {
    Jobs.checkPaired(a, b);
    BigInteger[] operands = new BigInteger[Math.multiplyExact(a.size(), Kind.GCD.arity())];
    Arrays.setAll(operands, i -> (i % 2 == 0 ? a : b).get(i / 2));
    return operands;
  }
}
