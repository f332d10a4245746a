package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.limber.ModPow;
import org.limber.internal.integer.Integers;
import org.limber.internal.modular.Powers;
import org.limber.internal.prime.Primality;
import org.limber.internal.work.Costs;
import org.limber.internal.work.JobException;

/** How this JVM computes a few jobs of each kind. */
final class Pieces {
  /** Trial division stops most candidates, so it takes several to fill one lane. */
  private static final int CANDIDATES_A_LANE = 4;

  private Pieces() {}

  /** Returns how many jobs like this one fill the back end's lanes. */
  static int lanes(Batch batch, int job) {
    return switch (batch.kind()) {
      case MOD_POW -> Powers.lanes(Costs.words(batch.operand(job, 2)));
      case GCD -> 1;
      case PRIME -> {
        int lanes = Powers.lanes(Costs.words(batch.operand(job, 0)));
        yield lanes > 1 ? lanes * CANDIDATES_A_LANE : 1;
      }
    };
  }

  /** Returns the results of the jobs with these indices. */
  static BigInteger[] compute(Batch batch, int[] piece) {
    return switch (batch.kind()) {
      case MOD_POW -> Powers.all(map(piece, job -> withoutInverse(batch, job)));
      case GCD ->
          map(piece, job -> Integers.gcd(batch.operand(job, 0), batch.operand(job, 1)))
              .toArray(new BigInteger[0]);
      case PRIME -> {
        boolean[] verdicts =
            Primality.areProbablePrimes(
                map(piece, job -> batch.operand(job, 0)), batch.parameter());
        BigInteger[] results = new BigInteger[piece.length];
        Arrays.setAll(results, i -> verdicts[i] ? BigInteger.ONE : BigInteger.ZERO);
        yield results;
      }
    };
  }

  private static <T> List<T> map(int[] piece, IntFunction<T> function) {
    List<T> list = new ArrayList<>(piece.length);
    for (int job : piece) {
      list.add(function.apply(job));
    }
    return list;
  }

  /** Returns the same power with an exponent that is not negative. */
  private static ModPow withoutInverse(Batch batch, int job) {
    BigInteger base = batch.operand(job, 0);
    BigInteger exponent = batch.operand(job, 1);
    BigInteger modulus = batch.operand(job, 2);
    if (exponent.signum() >= 0) {
      return new ModPow(base, exponent, modulus);
    }
    try {
      return new ModPow(Integers.modInverse(base, modulus), exponent.negate(), modulus);
    } catch (ArithmeticException e) {
      throw new JobException(job, String.valueOf(e.getMessage()));
    }
  }
}
