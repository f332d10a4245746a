package org.limber.internal.prime;

import static java.math.BigInteger.ONE;
import static org.limber.internal.prime.Primality.INTERRUPTIBLE;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.limber.SchnorrGroup;
import org.limber.internal.integer.Integers;
import org.limber.internal.work.Jobs;

/** Makes groups of prime order: a random prime q, and then a random prime p that is 1 mod 2q. */
public final class SchnorrGroups {
  /** Trial division leaves about one candidate in ten, so this many fill the lanes. */
  private static final int CANDIDATES_AT_ONCE = 128;

  private SchnorrGroups() {}

  /**
   * Returns a new group, or throws as {@link Jobs#checkInterrupt} does. Needs {@code 2 <= orderBits
   * < bits}.
   */
  public static SchnorrGroup random(int bits, int orderBits, SecureRandom random) {
    if (orderBits == bits - 1) {
      BigInteger p = PrimeSearch.safe(bits).random(random);
      return withGenerator(p, p.shiftRight(1), random);
    }
    while (true) {
      BigInteger q = PrimeSearch.plain(orderBits).random(random);
      BigInteger p = modulusFor(q, bits, random);
      if (p != null) {
        return withGenerator(p, q, random);
      }
    }
  }

  /** Gives up after about ten times the usual number of candidates, or sooner if q leaves few. */
  private static @Nullable BigInteger modulusFor(BigInteger q, int bits, SecureRandom random) {
    BigInteger step = q.shiftLeft(1);
    long tries = Math.min(4L * bits, 1L << Math.min(bits - q.bitLength(), Integer.SIZE));
    for (long done = 0; done < tries; done += CANDIDATES_AT_ONCE) {
      Jobs.checkInterrupt();
      List<BigInteger> candidates =
          Stream.generate(() -> new BigInteger(bits, random).setBit(bits - 1))
              .limit(Math.min(tries - done, CANDIDATES_AT_ONCE))
              .map(x -> x.subtract(Integers.mod(x, step)).add(ONE))
              .filter(p -> p.bitLength() == bits)
              .distinct()
              .toList();
      boolean[] likely = Primality.areProbablePrimes(candidates, 1, INTERRUPTIBLE);
      for (int i = 0; i < likely.length; i++) {
        BigInteger p = candidates.get(i);
        if (likely[i] && Primality.passes(p, PrimeSearch.SEARCH_ROUNDS, random, INTERRUPTIBLE)) {
          return p;
        }
      }
    }
    return null;
  }

  private static SchnorrGroup withGenerator(BigInteger p, BigInteger q, SecureRandom random) {
    BigInteger cofactor = p.subtract(ONE).divide(q);
    while (true) {
      BigInteger g = Integers.modPow(new BigInteger(p.bitLength(), random), cofactor, p);
      if (g.compareTo(ONE) > 0) {
        return new SchnorrGroup(p, q, g);
      }
    }
  }
}
