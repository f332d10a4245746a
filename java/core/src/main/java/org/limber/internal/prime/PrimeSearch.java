package org.limber.internal.prime;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Crossover;
import org.limber.internal.jni.PrimeNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;
import org.limber.internal.work.Jobs;

/**
 * A search for a prime. Java picks a start and offsets from it, and native code sieves and tests
 * them.
 *
 * @param bits the exact length of the prime
 * @param topBits how many of its leading bits are set, 1 or 2
 * @param safe whether (p - 1) / 2 must be prime too
 * @param coprime 0, or an odd number that p - 1 must have no factor of
 */
public record PrimeSearch(int bits, int topBits, boolean safe, BigInteger coprime) {
  /** The rounds that any composite survives with a chance of at most 2^-128. */
  public static final int WORST_CASE_ROUNDS = 64;

  /** More rounds make up for testing as many as 2^16 composites in one search. */
  private static final int SEARCH_ROUNDS = WORST_CASE_ROUNDS + 8;

  /**
   * The bound on a random composite's chance, as a power of two: -128, with room for the fixed bits
   * and the filter.
   */
  private static final int LOG_ERROR = -132;

  /**
   * Native code searches from this length, where a range of offsets is a negligible part of all
   * numbers.
   */
  private static final int NATIVE_BITS = 96;

  private static final long OFFSET_RANGE = 1L << 31;
  private static final int MOST_OFFSETS = 1 << 15;

  /** The certainty of {@link BigInteger#nextProbablePrime}. */
  private static final int NEXT_CERTAINTY = 100;

  /** Needs an argument that {@link Crossover#nextProbablePrime} accepts. */
  static BigInteger next(BigInteger a) {
    BigInteger start = Words.share(a).add(ONE).setBit(0);
    for (; start.bitLength() < NATIVE_BITS; start = start.add(TWO)) {
      if (Primality.isProbablePrime(start, NEXT_CERTAINTY)) {
        return start;
      }
    }
    while (true) {
      int bits = start.bitLength();
      int count = Math.min(2 * bits, MOST_OFFSETS);
      // The candidates of one call have one length.
      if (start.add(BigInteger.valueOf(2L * count)).bitLength() > bits) {
        count = ONE.shiftLeft(bits).subtract(start).intValue() / 2 + 1;
      }
      int[] offsets = new int[count];
      for (int i = 0; i < count; i++) {
        offsets[i] = 2 * i;
      }
      int effort = Primality.jdkEffort(bits, NEXT_CERTAINTY);
      BigInteger prime =
          new PrimeSearch(bits, 1, false, ZERO)
              .among(start, offsets, false, effort, Primality.seed());
      if (prime != null) {
        return prime;
      }
      start = start.add(BigInteger.valueOf(2L * count));
    }
  }

  /**
   * Returns a random prime, or throws as {@link Jobs#checkInterrupt} does. Needs such a prime to
   * exist.
   */
  public BigInteger random(Random random) {
    while (true) {
      Jobs.checkInterrupt();
      BigInteger start = new BigInteger(bits, random).setBit(bits - 1).setBit(bits - topBits);
      BigInteger prime =
          Startup.isNative() && bits >= NATIVE_BITS ? near(start, random) : only(start, random);
      if (prime != null) {
        return prime;
      }
    }
  }

  /** Tries one candidate. */
  private @Nullable BigInteger only(BigInteger start, Random random) {
    BigInteger p = bits > 2 ? start.setBit(0) : start;
    boolean passes =
        (coprime.signum() == 0 || p.subtract(ONE).gcd(coprime).equals(ONE))
            && Primality.passes(p, rounds(), random.nextLong())
            && (!safe || Primality.passes(p.shiftRight(1), rounds(), random.nextLong()));
    return passes ? p : null;
  }

  /** Tries random candidates a little above a number. A safe prime is 11 mod 12. */
  private @Nullable BigInteger near(BigInteger number, Random random) {
    BigInteger start = safe ? number.setBit(0).setBit(1) : number.setBit(0);
    if (start.add(BigInteger.valueOf(OFFSET_RANGE)).bitLength() > bits) {
      return null;
    }
    int step = safe ? 12 : 2;
    int first = safe ? 4 * (2 - residueMod3(start)) : 0;
    // About one odd number in 0.35 bits is prime, and one of these in 0.06 bits^2 a safe prime.
    int[] offsets = new int[(int) Math.min(safe ? (long) bits * bits / 8 : bits, MOST_OFFSETS)];
    byte[] bytes = new byte[offsets.length * Integer.BYTES];
    random.nextBytes(bytes);
    ByteBuffer.wrap(bytes).asIntBuffer().get(offsets);
    long choices = OFFSET_RANGE / step;
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] =
          first + step * (int) ((Integer.toUnsignedLong(offsets[i]) * choices) >>> Integer.SIZE);
    }
    return among(start, offsets, true, Primality.effort(rounds(), true), random.nextLong());
  }

  private @Nullable BigInteger among(
      BigInteger start, int[] offsets, boolean interruptible, int effort, long seed) {
    int[] r = new int[length(start)];
    int outcome =
        PrimeNatives.searchPrime(
            r,
            r.length,
            words(start),
            r.length,
            bits,
            offsets,
            offsets.length,
            words(coprime),
            length(coprime),
            safe,
            interruptible,
            effort,
            seed);
    if (outcome == PrimeNatives.INTERRUPTED) {
      Thread.currentThread().interrupt();
    }
    return outcome < 0 ? null : Words.result(r, 0, 0);
  }

  /**
   * A random candidate of k bits that passes t rounds is composite with a chance below k^1.5 2^t
   * t^-0.5 4^(2 - sqrt(t k)), for t from 3 to k / 9 (Damgård, Landrock and Pomerance, "Average case
   * error estimates for the strong probable prime test", 1993). Half of a safe prime is not random
   * in that sense.
   */
  int rounds() {
    for (int t = 3; !safe && t <= bits / 9; t++) {
      double log =
          (1.5 * Math.log(bits) - 0.5 * Math.log(t)) / Math.log(2)
              + t
              + 4
              - 2 * Math.sqrt((double) t * bits);
      if (log <= LOG_ERROR) {
        return t;
      }
    }
    return SEARCH_ROUNDS;
  }

  /**
   * 2^16 is 1 mod 3, so the halves of the words can be summed. The quotient is a product, whose
   * time is fixed.
   */
  private static int residueMod3(BigInteger x) {
    long sum = 0;
    for (int word : words(x)) {
      sum += (word >>> 16) + (word & 0xffff);
    }
    return (int) (sum - 3 * ((sum * 0xaaaaaaabL) >>> 33));
  }
}
