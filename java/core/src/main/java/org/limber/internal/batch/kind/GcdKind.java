package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.integer.Integers;
import org.limber.internal.work.Costs;
import org.limber.internal.work.Jobs;

/** Greatest common divisors. */
public final class GcdKind implements NumberKind<GcdKind.Pair> {
  static final GcdKind KIND = new GcdKind();

  /** A job. */
  public record Pair(BigInteger a, BigInteger b) {}

  private GcdKind() {}

  /** Checks a user's jobs. */
  public static Batch<Pair, BigInteger> batch(
      List<? extends BigInteger> a, List<? extends BigInteger> b) {
    List<BigInteger> left = Jobs.plainCopy(a);
    List<BigInteger> right = Jobs.plainCopy(b);
    Jobs.checkPaired(left, right);
    return Batch.of(KIND, left.size(), i -> new Pair(left.get(i), right.get(i)));
  }

  @Override
  public List<BigInteger> compute(List<Pair> jobs) {
    List<BigInteger> gcds = new ArrayList<>(jobs.size());
    for (Pair job : jobs) {
      gcds.add(Integers.gcd(job.a, job.b));
    }
    return gcds;
  }

  @Override
  public long cycles(Pair job) {
    return Costs.gcd(words(job));
  }

  /** There are no lanes to fill, so only much longer jobs are moved to the front. */
  @Override
  public long shape(Pair job) {
    return words(job) >> Byte.SIZE;
  }

  @Override
  public void writeJob(Pair job, JobWriter out) {
    out.putNumber(job.a);
    out.putNumber(job.b);
  }

  @Override
  public Pair readJob(JobReader in) {
    return new Pair(in.getNumber(), in.getNumber());
  }

  private static int words(Pair job) {
    return Math.max(Costs.words(job.a), Costs.words(job.b));
  }
}
