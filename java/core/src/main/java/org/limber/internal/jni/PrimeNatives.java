package org.limber.internal.jni;

/**
 * Primes. A number is odd, and its size is positive. An effort is from {@code Primality.effort},
 * and a seed from {@code Primality.seed}.
 */
public final class PrimeNatives {
  static {
    Binding.bind(PrimeNatives.class);
  }

  private PrimeNatives() {}

  /** A call whose effort allows it took the thread's interrupt, and cleared it. */
  public static final int INTERRUPTED = -2;

  /** Returns 1 if n passes, and otherwise 0. */
  public static native int testPrime(int[] n, int nSize, int effort, byte[] seed);

  /** Replaces each of the first {@code count} efforts by what {@link #testPrime} returns. */
  public static native int testPrimes(int[][] numbers, int[] efforts, int count, byte[] seed);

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
      int effort,
      byte[] seed);

  /**
   * See lm_rsa_key_ct, for a key of this many bits. The first number is at the array's end. There
   * is no result if the key is unfit.
   */
  public static native int rsaKey(
      int[] r,
      int rSize,
      int bits,
      int[] first,
      int firstSize,
      int[] second,
      int secondSize,
      int[] e,
      int eSize);
}
