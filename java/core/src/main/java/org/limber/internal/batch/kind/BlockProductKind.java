package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.List;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.integer.Integers;
import org.limber.internal.prime.ProductTree;
import org.limber.internal.work.Costs;
import org.limber.internal.work.Jobs;

/** The product of a block of numbers, for {@link Blocks}. */
final class BlockProductKind implements NumberKind<BlockProductKind.Job> {
  static final BlockProductKind KIND = new BlockProductKind();

  /** About what a tree of products costs for each word of its leaves. */
  static final int CYCLES_A_WORD = 1 << 10;

  /**
   * A job.
   *
   * @param factors at least one
   * @param modulus what to reduce the product by, or 0
   */
  record Job(List<BigInteger> factors, BigInteger modulus) {}

  private BlockProductKind() {}

  /** Returns {@code first} times the factors, modulo a positive number. */
  static BigInteger multiply(BigInteger first, List<BigInteger> factors, BigInteger modulus) {
    BigInteger product = first;
    for (BigInteger factor : factors) {
      Jobs.checkInterrupt();
      product = Integers.mod(Integers.multiply(product, factor), modulus);
    }
    return product;
  }

  @Override
  public List<BigInteger> compute(List<Job> jobs) {
    return jobs.stream()
        .map(
            job ->
                job.modulus.signum() == 0
                    ? new ProductTree(job.factors).product()
                    : multiply(BigInteger.ONE, job.factors, job.modulus))
        .toList();
  }

  @Override
  public long cycles(Job job) {
    return Costs.capped((double) CYCLES_A_WORD * Blocks.words(job.factors));
  }

  @Override
  public void writeJob(Job job, JobWriter out) {
    out.putNumbers(job.factors);
    out.putNumber(job.modulus);
  }

  @Override
  public Job readJob(JobReader in) {
    Job job = new Job(in.getList(in::getNumber), in.getNumber());
    in.check(!job.factors.isEmpty());
    return job;
  }
}
