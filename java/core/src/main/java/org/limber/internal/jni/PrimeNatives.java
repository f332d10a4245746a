package org.limber.internal.jni;

/**
 * Primes. A number is odd, and its size is positive. An effort is from {@code Primality.effort}.
 */
public final class PrimeNatives {
  private PrimeNatives() {}

  /** The search took the thread's interrupt, and cleared it. */
  public static final int INTERRUPTED = -2;

  /** Returns 1 if n passes, and otherwise 0. */
  public static native int testPrime(int[] n, int nSize, int effort, long seed);

  /** Replaces each of the first {@code count} efforts by what {@link #testPrime} returns. */
  public static native int testPrimes(int[][] numbers, int[] efforts, int count, long seed);

  /** Returns 1 if n passes the strong Lucas test, and otherwise 0. */
  public static native int passesLucas(int[] n, int nSize);

  /** See lm_search_prime. The start has exactly this many bits. */
  public static native int searchPrime(
      int[] r,
      int rSize,
      int[] start,
      int startSize,
      int bits,
      int[] offsets,
      int count,
      int[] coprime,
      int coprimeSize,
      boolean safe,
      boolean interruptible,
      int effort,
      long seed);
}
