package org.limber.internal.prime;

import static java.math.BigInteger.ONE;
import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Crossover;
import org.limber.internal.integer.Limits;
import org.limber.internal.integer.Plain;
import org.limber.internal.jni.PrimeNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.load.MemoryLimit;
import org.limber.internal.work.Jobs;

/** Tests of primality in native code, and how many rounds each needs. */
public final class Primality {
  /** From this length the JDK adds a Lucas test. */
  private static final int LUCAS_BITS = 100;

  /**
   * The JDK's most rounds, from ANSI X9.80, for numbers below each of these lengths and for the
   * rest.
   */
  private static final int[] LENGTHS = {LUCAS_BITS, 256, 512, 768, 1024};

  private static final int[] ROUNDS = {50, 27, 15, 8, 4, 2};

  // The flags of an effort, which has the rounds above them.
  private static final int LUCAS = 1;
  private static final int ONE_ROUND = 8;

  /** Add this to an effort, and an interrupt ends the call. */
  static final int INTERRUPTIBLE = 2;

  /** Add this to the effort of a search, and its time shows nothing of the prime that it finds. */
  static final int SECRET = 4;

  private static final int SEED_BYTES = 32;

  private Primality() {}

  /**
   * Returns what {@link BigInteger#isProbablePrime} says of each number. Those of like length share
   * the lanes.
   */
  public static boolean[] areProbablePrimes(List<BigInteger> numbers, int certainty) {
    return areProbablePrimes(numbers, certainty, 0);
  }

  /** The same, with flags for the efforts. */
  static boolean[] areProbablePrimes(List<BigInteger> numbers, int certainty, int flags) {
    boolean[] verdicts = new boolean[numbers.size()];
    int[] places = new int[verdicts.length];
    int[][] words = new int[verdicts.length][];
    int[] efforts = new int[verdicts.length];
    int count = 0;
    for (int i = 0; i < verdicts.length; i++) {
      BigInteger n = numbers.get(i);
      if (!Crossover.isProbablePrime(n, certainty)) {
        verdicts[i] = Plain.of(n).isProbablePrime(certainty);
      } else if (length(n) > Limits.SECRET_MODULUS_WORDS) {
        // It has no lanes, and its memory counts against the budget.
        Boolean verdict = isProbablePrime(n, certainty, flags);
        verdicts[i] = verdict != null ? verdict : Plain.of(n).isProbablePrime(certainty);
      } else {
        places[count] = i;
        words[count] = words(n);
        efforts[count++] = jdkEffort(Words.bits(n), certainty) + flags;
      }
    }
    if (count > 0) {
      uninterrupted(PrimeNatives.testPrimes(words, efforts, count, jdkSeed()));
    }
    for (int i = 0; i < count; i++) {
      verdicts[places[i]] = efforts[i] != 0;
    }
    return verdicts;
  }

  /**
   * Needs native code, and an odd n above 2^64. Returns null if the test does not fit the memory
   * budget.
   */
  public static @Nullable Boolean passesLucas(BigInteger n) {
    try {
      return PrimeNatives.passesLucas(words(n), length(n)) == 1;
    } catch (OutOfMemoryError e) {
      MemoryLimit.fallBack(e);
      return null;
    }
  }

  /**
   * Returns whether n is positive, and passes this many rounds on bases from this source and a
   * Lucas test, with or without native code.
   */
  public static boolean passes(BigInteger n, int rounds, SecureRandom random) {
    return passes(n, rounds, random, 0);
  }

  /** The same, with flags for the effort. */
  static boolean passes(BigInteger n, int rounds, SecureRandom random, int flags) {
    if (n.signum() <= 0) {
      return false;
    }
    if (Crossover.isProbablePrime(n, 1)) {
      return test(n, effort(rounds, true) + flags, seed(random));
    }
    // The JDK's test settles the smallest and the even numbers, and has the Lucas test. Its bases
    // can be predicted, so its one round does not count.
    boolean passes = n.isProbablePrime(1);
    for (int done = 0; done < rounds && passes && n.bitLength() > 2; done++) {
      if (flags == INTERRUPTIBLE) {
        Jobs.checkInterrupt();
      }
      passes = passesRound(n, random);
    }
    return passes;
  }

  /** A round of Miller-Rabin without native code. Needs an odd n above 3. */
  static boolean passesRound(BigInteger n, SecureRandom random) {
    BigInteger minusOne = n.clearBit(0);
    BigInteger base = new BigInteger(n.bitLength() + Long.SIZE, random).mod(minusOne).add(ONE);
    int twos = minusOne.getLowestSetBit();
    BigInteger x = base.modPow(minusOne.shiftRight(twos), n);
    if (x.equals(ONE)) {
      return true;
    }
    for (int r = 1; r < twos && !x.equals(minusOne); r++) {
      x = x.multiply(x).mod(n);
    }
    return x.equals(minusOne);
  }

  /**
   * Needs arguments that {@link Crossover#isProbablePrime} accepts. Returns null if the test does
   * not fit the memory budget.
   */
  static @Nullable Boolean isProbablePrime(BigInteger n, int certainty, int flags) {
    try {
      return test(n, jdkEffort(Words.bits(n), certainty) + flags, jdkSeed());
    } catch (OutOfMemoryError e) {
      MemoryLimit.fallBack(e);
      return null;
    }
  }

  /** Tests an odd |n| above 1 in native code. */
  static boolean test(BigInteger n, int effort, byte[] seed) {
    return uninterrupted(PrimeNatives.testPrime(words(n), length(n), effort, seed)) == 1;
  }

  /** Returns a native outcome, or throws as {@link Jobs#checkInterrupt} does. */
  static int uninterrupted(int outcome) {
    if (outcome == PrimeNatives.INTERRUPTED) {
      Thread.currentThread().interrupt();
      throw Jobs.interrupted();
    }
    return outcome;
  }

  /** Returns the effort that the JDK spends on a number of this length. */
  static int jdkEffort(long bits, int certainty) {
    int row = 0;
    while (row < LENGTHS.length && bits >= LENGTHS[row]) {
      row++;
    }
    return effort(Math.min(certainty - certainty / 2, ROUNDS[row]), bits >= LUCAS_BITS);
  }

  /** Returns an effort as {@link PrimeNatives} takes it. */
  static int effort(int rounds, boolean lucas) {
    return ONE_ROUND * rounds + (lucas ? LUCAS : 0);
  }

  /** Returns the key from which native code draws its bases. */
  static byte[] seed(Random random) {
    byte[] seed = new byte[SEED_BYTES];
    random.nextBytes(seed);
    return seed;
  }

  /** The JDK draws its bases from the same source. */
  static byte[] jdkSeed() {
    return seed(ThreadLocalRandom.current());
  }
}
