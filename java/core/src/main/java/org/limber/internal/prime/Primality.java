package org.limber.internal.prime;

import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.limber.internal.integer.Crossover;
import org.limber.internal.integer.Plain;
import org.limber.internal.jni.PrimeNatives;
import org.limber.internal.jni.Words;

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

  private Primality() {}

  /**
   * Returns what {@link BigInteger#isProbablePrime} says of each number. Like ones share the lanes.
   */
  public static boolean[] areProbablePrimes(List<BigInteger> numbers, int certainty) {
    boolean[] verdicts = new boolean[numbers.size()];
    int[] places = new int[verdicts.length];
    int[][] words = new int[verdicts.length][];
    int[] efforts = new int[verdicts.length];
    int count = 0;
    for (int i = 0; i < verdicts.length; i++) {
      BigInteger n = numbers.get(i);
      if (Crossover.isProbablePrime(n, certainty)) {
        places[count] = i;
        words[count] = words(n);
        efforts[count++] = jdkEffort(Words.bits(n), certainty);
      } else {
        verdicts[i] = Plain.of(n).isProbablePrime(certainty);
      }
    }
    if (count > 0) {
      int unused = PrimeNatives.testPrimes(words, efforts, count, seed());
    }
    for (int i = 0; i < count; i++) {
      verdicts[places[i]] = efforts[i] != 0;
    }
    return verdicts;
  }

  /** Needs native code, and an odd n above 2^64. */
  public static boolean passesLucas(BigInteger n) {
    return PrimeNatives.passesLucas(words(n), length(n)) == 1;
  }

  /**
   * Returns whether n is positive and passes this many rounds and a Lucas test, with or without
   * native code.
   */
  public static boolean passes(BigInteger n, int rounds, long seed) {
    if (n.signum() <= 0) {
      return false;
    }
    if (Crossover.isProbablePrime(n, 1)) {
      return PrimeNatives.testPrime(words(n), length(n), effort(rounds, true), seed) == 1;
    }
    // At a certainty of 4, the JDK runs two rounds whatever the length.
    for (int done = 0; done < rounds; done += 2) {
      if (!n.isProbablePrime(4)) {
        return false;
      }
    }
    return true;
  }

  /** Needs arguments that {@link Crossover#isProbablePrime} accepts. */
  static boolean isProbablePrime(BigInteger n, int certainty) {
    return PrimeNatives.testPrime(words(n), length(n), jdkEffort(Words.bits(n), certainty), seed())
        == 1;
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
    return 2 * rounds + (lucas ? 1 : 0);
  }

  /** The JDK draws its bases from the same source. */
  static long seed() {
    return ThreadLocalRandom.current().nextLong();
  }
}
