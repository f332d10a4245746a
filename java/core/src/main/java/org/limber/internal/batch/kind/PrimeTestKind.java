package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Kind;
import org.limber.internal.prime.Primality;
import org.limber.internal.work.Costs;
import org.limber.internal.work.Jobs;

/** Tests of primality, as the JDK's. */
public final class PrimeTestKind implements Kind<PrimeTestKind.Test, Boolean> {
  static final PrimeTestKind KIND = new PrimeTestKind();

  /** About the powers that a candidate costs, between a composite's one and a prime's many. */
  private static final int POWERS = 4;

  /** Trial division stops most candidates, so it takes several to fill one lane. */
  private static final int CANDIDATES_A_LANE = 4;

  /** A job. All those of a batch have the same certainty. */
  public record Test(BigInteger candidate, int certainty) {}

  private PrimeTestKind() {}

  /** Checks a user's jobs. */
  public static Batch<Test, Boolean> batch(List<? extends BigInteger> candidates, int certainty) {
    List<BigInteger> checked = Jobs.plainCopy(candidates);
    return Batch.of(KIND, checked.size(), i -> new Test(checked.get(i), certainty));
  }

  @Override
  public List<Boolean> compute(List<Test> jobs) {
    List<BigInteger> candidates = new ArrayList<>(jobs.size());
    jobs.forEach(job -> candidates.add(job.candidate));
    List<Boolean> verdicts = new ArrayList<>(jobs.size());
    for (boolean verdict : Primality.areProbablePrimes(candidates, jobs.get(0).certainty)) {
      verdicts.add(verdict);
    }
    return verdicts;
  }

  @Override
  public long cycles(Test job) {
    long words = Costs.words(job.candidate);
    return Costs.power(words, POWERS * words, words);
  }

  @Override
  public long shape(Test job) {
    return Costs.words(job.candidate);
  }

  @Override
  public int setSize(Test job, IntUnaryOperator lanes) {
    int ways = lanes.applyAsInt(Costs.words(job.candidate));
    return ways > 1 ? ways * CANDIDATES_A_LANE : 1;
  }

  @Override
  public void writeJob(Test job, JobWriter out) {
    out.putNumber(job.candidate);
    out.putInt(job.certainty);
  }

  @Override
  public Test readJob(JobReader in) {
    return new Test(in.getNumber(), in.getInt());
  }

  @Override
  public void writeResult(Boolean verdict, JobWriter out) {
    out.putBoolean(verdict);
  }

  @Override
  public Boolean readResult(JobReader in) {
    return in.getBoolean();
  }
}
