package org.limber.internal.batch.kind;

import static java.security.DrbgParameters.Capability.RESEED_ONLY;

import java.math.BigInteger;
import java.security.DrbgParameters;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.Reporter;
import org.limber.internal.batch.Runner;
import org.limber.internal.modular.Operand;
import org.limber.internal.prime.PrimeSearch;
import org.limber.internal.work.Costs;

/** A race for a safe prime. Each job is one bounded try, and the first prime ends the batch. */
public final class SafePrimeKind implements Kind<SafePrimeKind.Try, Optional<BigInteger>> {
  static final SafePrimeKind KIND = new SafePrimeKind();

  private static final int TRIES_A_THREAD = 64;
  private static final int SEED_BYTES = 48;

  /** Up to this length a whole search is shorter than the sending of a job. */
  private static final int SHORT_BITS = 256;

  /** About the powers that a try computes, after its sieve. */
  private static final int POWERS = 1 << 9;

  /**
   * A job.
   *
   * @param seed from the user's source. The JVM that runs the job adds entropy of its own.
   */
  public record Try(PrimeSearch search, Operand seed) {}

  private SafePrimeKind() {}

  /** Checks the length, and returns a random safe prime of it. */
  public static BigInteger search(int bits, SecureRandom random, Runner runner) {
    PrimeSearch search = PrimeSearch.safe(bits);
    while (true) {
      List<Try> tries = new ArrayList<>();
      for (int i = bits <= SHORT_BITS ? 1 : TRIES_A_THREAD * runner.threads(); i > 0; i--) {
        byte[] seed = new byte[SEED_BYTES];
        random.nextBytes(seed);
        tries.add(new Try(search, Operand.of(seed)));
      }
      // This thread only waits, since a try of its own could not be stopped when another wins.
      Optional<BigInteger> prime = runner.start(Batch.of(KIND, tries)).await(Reporter.NONE).get(0);
      if (prime.isPresent()) {
        return prime.get();
      }
    }
  }

  @Override
  public List<Optional<BigInteger>> compute(List<Try> jobs) {
    for (Try job : jobs) {
      SecureRandom random = generator(job.seed.toBytes(SEED_BYTES));
      BigInteger prime =
          job.search.bits() <= SHORT_BITS ? job.search.random(random) : job.search.attempt(random);
      if (prime != null) {
        return List.of(Optional.of(prime));
      }
    }
    return Collections.nCopies(jobs.size(), Optional.empty());
  }

  @Override
  public long cycles(Try job) {
    long words = (job.search.bits() - 1L) / Integer.SIZE + 1;
    return Costs.power(words, POWERS * words, words);
  }

  @Override
  public boolean endsSearch(Optional<BigInteger> prime) {
    return prime.isPresent();
  }

  @Override
  public long resultBytes(Try job) {
    return job.search.bits() / Byte.SIZE;
  }

  @Override
  public void writeJob(Try job, JobWriter out) {
    out.putInt(job.search.bits());
    out.putOperand(job.seed);
  }

  @Override
  public Try readJob(JobReader in) {
    return new Try(PrimeSearch.safe(in.getInt()), in.getOperand());
  }

  @Override
  public void writeResult(Optional<BigInteger> prime, JobWriter out) {
    out.putBoolean(prime.isPresent());
    prime.ifPresent(out::putNumber);
  }

  @Override
  public Optional<BigInteger> readResult(JobReader in) {
    return in.getBoolean() ? Optional.of(in.getNumber()) : Optional.empty();
  }

  private static SecureRandom generator(byte[] seed) {
    try {
      SecureRandom random =
          SecureRandom.getInstance("DRBG", DrbgParameters.instantiation(256, RESEED_ONLY, null));
      random.setSeed(seed);
      return random;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("This JVM lacks the DRBG generator", e);
    }
  }
}
