package org.limber.internal.prime;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.words;
import static org.limber.internal.prime.Primality.INTERRUPTIBLE;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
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
  /**
   * The rounds that any composite survives with a chance below 2^-128. One more than 64 makes up
   * for the slight bias of the bases, and costs nothing in lanes, where the first round runs alone.
   */
  public static final int WORST_CASE_ROUNDS = 65;

  /** More rounds make up for testing as many as 2^16 composites in one search. */
  static final int SEARCH_ROUNDS = WORST_CASE_ROUNDS + 8;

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

  private static final int MOST_BITS = 65_536;
  private static final int LEAST_RSA_BITS = 128;

  private static final long OFFSET_RANGE = 1L << 31;
  private static final int MOST_OFFSETS = 1 << 15;

  /** The certainty of {@link BigInteger#nextProbablePrime}. */
  private static final int NEXT_CERTAINTY = 100;

  /** Returns the search for a prime of a length that a user asks for, after checking that. */
  public static PrimeSearch plain(int bits) {
    return new PrimeSearch(checkBits(bits, 2), 1, false, ZERO);
  }

  /** The same for a safe prime. */
  public static PrimeSearch safe(int bits) {
    return new PrimeSearch(checkBits(bits, 3), 1, true, ZERO);
  }

  /** The same for a factor of an RSA modulus. Needs an odd exponent of at least 3. */
  public static PrimeSearch forRsa(int bits, BigInteger exponent) {
    return new PrimeSearch(checkBits(bits, LEAST_RSA_BITS), 2, false, exponent);
  }

  /** Returns the length, or throws {@link IllegalArgumentException} if it is out of range. */
  public static int checkBits(int bits, int least) {
    if (bits < least || bits > MOST_BITS) {
      throw new IllegalArgumentException(
          "The length must be from " + least + " to " + MOST_BITS + " bits, not " + bits);
    }
    return bits;
  }

  /** Needs an argument that {@link Crossover#nextProbablePrime} accepts. */
  static BigInteger next(BigInteger a) {
    BigInteger start = Words.share(a).add(ONE).setBit(0);
    for (; start.bitLength() < NATIVE_BITS; start = start.add(TWO)) {
      int effort = Primality.jdkEffort(start.bitLength(), NEXT_CERTAINTY);
      if (Primality.test(start, effort, Primality.jdkSeed())) {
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
              .among(words(start), offsets, effort, Primality.jdkSeed());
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
  public BigInteger random(SecureRandom random) {
    BigInteger prime = null;
    while (prime == null) {
      prime = attempt(random);
    }
    return prime;
  }

  /** As {@link #random}, but gives up and returns null after a bounded number of candidates. */
  public @Nullable BigInteger attempt(SecureRandom random) {
    Jobs.checkInterrupt();
    return Startup.isNative() && bits >= NATIVE_BITS ? nearOneStart(random) : oneCandidate(random);
  }

  private @Nullable BigInteger oneCandidate(SecureRandom random) {
    BigInteger start = new BigInteger(bits, random).setBit(bits - 1).setBit(bits - topBits);
    BigInteger p = bits > 2 ? start.setBit(0) : start;
    boolean passes =
        (coprime.signum() == 0 || p.subtract(ONE).gcd(coprime).equals(ONE))
            && Primality.passes(p, rounds(), random, INTERRUPTIBLE)
            && (!safe || Primality.passes(p.shiftRight(1), rounds(), random, INTERRUPTIBLE));
    return passes ? p : null;
  }

  /**
   * Tries random candidates a little above a random start. Both are secrets, so they stay in arrays
   * of a fixed length, away from the JDK's arithmetic. A safe prime is 11 mod 12.
   */
  private @Nullable BigInteger nearOneStart(SecureRandom random) {
    int[] start = randomWords((bits - 1) / Integer.SIZE + 1, random);
    start[0] &= -1 >>> -bits;
    for (int bit : new int[] {bits - 1, bits - topBits, 0, safe ? 1 : 0}) {
      start[start.length - 1 - bit / Integer.SIZE] |= 1 << bit;
    }
    // At k bits, about one in 0.35 k odd numbers is prime, and one in 0.06 k^2 of the numbers that
    // are 11 mod 12 is a safe prime.
    int count = (int) Math.min(safe ? (long) bits * bits / 8 : bits, MOST_OFFSETS);
    int[] offsets = randomWords(count, random);
    int step = safe ? 12 : 2;
    int first = safe ? 4 * (2 - residueMod3(start)) : 0;
    long choices = OFFSET_RANGE / step;
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] =
          first + step * (int) ((Integer.toUnsignedLong(offsets[i]) * choices) >>> Integer.SIZE);
    }
    try {
      int effort = Primality.effort(rounds(), true) + INTERRUPTIBLE + Primality.SECRET;
      return hasRoomAbove(start) ? among(start, offsets, effort, Primality.seed(random)) : null;
    } finally {
      Arrays.fill(start, 0);
      Arrays.fill(offsets, 0);
    }
  }

  /** Returns whether a zero above the lowest word keeps every candidate within the length. */
  private boolean hasRoomAbove(int[] start) {
    int ones = start[0] | ~(-1 >>> -bits);
    for (int i = 1; i < start.length - 1; i++) {
      ones &= start[i];
    }
    return ones != -1;
  }

  private static int[] randomWords(int count, SecureRandom random) {
    byte[] bytes = new byte[count * Integer.BYTES];
    random.nextBytes(bytes);
    int[] words = new int[count];
    ByteBuffer.wrap(bytes).asIntBuffer().get(words);
    Arrays.fill(bytes, (byte) 0);
    return words;
  }

  private @Nullable BigInteger among(int[] start, int[] offsets, int effort, byte[] seed) {
    int[] r = new int[start.length];
    int outcome =
        PrimeNatives.searchPrime(
            r,
            r.length,
            start,
            start.length,
            bits,
            offsets,
            offsets.length,
            words(coprime),
            length(coprime),
            safe,
            effort,
            seed);
    return Primality.uninterrupted(outcome) == Words.NO_RESULT ? null : Words.result(r, 0, 0);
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
   * 2^16 is 1 mod 3, so the halves of the words can be summed. The quotient comes from a
   * multiplication, since the time of a division may vary.
   */
  private static int residueMod3(int[] words) {
    long sum = 0;
    for (int word : words) {
      sum += (word >>> 16) + (word & 0xffff);
    }
    return (int) (sum - 3 * ((sum * 0xaaaaaaabL) >>> 33));
  }
}
