package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.limber.ModPow;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.integer.Integers;
import org.limber.internal.integer.Plain;
import org.limber.internal.modular.Powers;
import org.limber.internal.work.Costs;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;

/** Powers, each with its own modulus. */
public final class ModPowKind implements NumberKind<ModPow> {
  public static final ModPowKind KIND = new ModPowKind();

  private static final int LENGTH_BITS = 23;

  private ModPowKind() {}

  /** Checks a user's jobs. */
  public static Batch<ModPow, BigInteger> batch(List<ModPow> jobs) {
    List<ModPow> checked = Jobs.checkedCopy(jobs);
    for (int i = 0; i < checked.size(); i++) {
      ModPow job = plain(checked.get(i));
      if (job.modulus().signum() <= 0) {
        throw new JobException(i, "BigInteger: modulus not positive");
      }
      checked.set(i, job);
    }
    return Batch.of(KIND, checked);
  }

  /** Returns the memory of a job's numbers and of its result. */
  public static long bytes(ModPow job) {
    long words = 2L * Costs.words(job.modulus()) + Costs.words(job.base());
    return (words + Costs.words(job.exponent())) * Integer.BYTES;
  }

  @Override
  public List<BigInteger> compute(List<ModPow> jobs) {
    List<ModPow> powers = new ArrayList<>(jobs.size());
    for (int i = 0; i < jobs.size(); i++) {
      powers.add(withoutInverse(jobs.get(i), i));
    }
    return Arrays.asList(Powers.all(powers));
  }

  @Override
  public long cycles(ModPow job) {
    return Costs.power(
        Costs.words(job.base()), Costs.words(job.exponent()), Costs.words(job.modulus()));
  }

  /** Even moduli fit no lanes, so they stay out of the sets of odd ones. */
  @Override
  public long shape(ModPow job) {
    if (job.exponent().signum() < 0 || !job.modulus().testBit(0)) {
      return MAY_FAIL;
    }
    return (length(job.modulus()) << LENGTH_BITS) | length(job.exponent());
  }

  @Override
  public int setSize(ModPow job, IntUnaryOperator lanes) {
    return lanes.applyAsInt(Costs.words(job.modulus()));
  }

  @Override
  public void writeJob(ModPow job, JobWriter out) {
    out.putNumber(job.base());
    out.putNumber(job.exponent());
    out.putNumber(job.modulus());
  }

  @Override
  public ModPow readJob(JobReader in) {
    return new ModPow(in.getNumber(), in.getNumber(), in.getPositive());
  }

  private static long length(BigInteger x) {
    return Math.min(Costs.words(x), (1 << LENGTH_BITS) - 1);
  }

  @SuppressWarnings("ReferenceEquality") // It asks whether anything was replaced.
  private static ModPow plain(ModPow job) {
    BigInteger base = Plain.of(job.base());
    BigInteger exponent = Plain.of(job.exponent());
    BigInteger modulus = Plain.of(job.modulus());
    boolean same = base == job.base() && exponent == job.exponent() && modulus == job.modulus();
    return same ? job : new ModPow(base, exponent, modulus);
  }

  /** Returns the same power with an exponent that is not negative. */
  private static ModPow withoutInverse(ModPow job, int index) {
    if (job.exponent().signum() >= 0) {
      return job;
    }
    try {
      BigInteger inverse = Integers.modInverse(job.base(), job.modulus());
      return new ModPow(inverse, job.exponent().negate(), job.modulus());
    } catch (ArithmeticException e) {
      throw new JobException(index, String.valueOf(e.getMessage()));
    }
  }
}
