package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.List;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Kind;
import org.limber.internal.prime.ProductTree;
import org.limber.internal.work.Costs;

/** The gcd of each number of a block with one long product, for {@link Blocks}. */
final class BlockGcdKind implements Kind<BlockGcdKind.Job, List<BigInteger>> {
  static final BlockGcdKind KIND = new BlockGcdKind();

  /** Products, cofactors and remainders together cost about this many trees of products. */
  private static final int TREES = 8;

  /**
   * A job.
   *
   * @param numbers at least one, and all positive
   * @param factors the factors of the long product
   * @param mutual whether, for each number, the block's other numbers are factors too
   */
  record Job(List<BigInteger> numbers, List<BigInteger> factors, boolean mutual) {}

  private BlockGcdKind() {}

  @Override
  public List<List<BigInteger>> compute(List<Job> jobs) {
    return jobs.stream().map(BlockGcdKind::gcds).toList();
  }

  @Override
  public long cycles(Job job) {
    long words = TREES * Blocks.words(job.numbers) + Blocks.words(job.factors);
    return Costs.capped((double) BlockProductKind.CYCLES_A_WORD * words);
  }

  @Override
  public void writeJob(Job job, JobWriter out) {
    out.putNumbers(job.numbers);
    out.putNumbers(job.factors);
    out.putBoolean(job.mutual);
  }

  @Override
  public Job readJob(JobReader in) {
    Job job = new Job(in.getList(in::getPositive), in.getList(in::getNumber), in.getBoolean());
    in.check(!job.numbers.isEmpty());
    return job;
  }

  @Override
  public void writeResult(List<BigInteger> gcds, JobWriter out) {
    out.putNumbers(gcds);
  }

  @Override
  public List<BigInteger> readResult(JobReader in) {
    return in.getList(() -> compact(in.getNumber()));
  }

  private static List<BigInteger> gcds(Job job) {
    ProductTree tree = new ProductTree(job.numbers);
    BigInteger own = job.mutual ? tree.sumOfCofactors() : BigInteger.ONE;
    List<BigInteger> gcds = tree.gcds(BlockProductKind.multiply(own, job.factors, tree.product()));
    gcds.replaceAll(BlockGcdKind::compact);
    return gcds;
  }

  /** Nearly every gcd is 1, and then needs no object of its own. */
  private static BigInteger compact(BigInteger gcd) {
    return gcd.equals(BigInteger.ONE) ? BigInteger.ONE : gcd;
  }
}
