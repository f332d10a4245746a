package org.limber.internal.prime;

import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.PrimeNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.work.Jobs;

/**
 * Makes the numbers of RSA keys, to the criteria of FIPS 186-5, appendix A.1.1. From the random
 * bytes on, the time shows only what was thrown away, and the lengths of the results in words.
 */
public final class RsaKeys {
  /** The C core gives n, d, p, q, dP, dQ and 1 / q mod p. */
  private static final int NUMBERS = 7;

  private RsaKeys() {}

  /**
   * Returns a new key, or throws as {@link Jobs#checkInterrupt} does. Needs native code, from 256
   * to 16,384 bits, and an odd e of at least 3.
   */
  public static RSAPrivateCrtKeySpec random(
      int bits, BigInteger e, @Nullable AlgorithmParameterSpec restriction, SecureRandom random) {
    int firstBits = bits - bits / 2;
    int slot = 2 * ((firstBits - 1) / Long.SIZE + 1) * (Long.SIZE / Integer.SIZE);
    int[] all = new int[NUMBERS * slot];
    int outcome = Words.NO_RESULT;
    while (outcome == Words.NO_RESULT) {
      // Each prime has its top two bits set, so the product has every bit that was asked for.
      int[] first = words(PrimeSearch.forRsa(firstBits, Words.share(e)).random(random));
      int[] second = words(PrimeSearch.forRsa(bits / 2, Words.share(e)).random(random));
      outcome =
          PrimeNatives.rsaKey(
              all,
              all.length,
              bits,
              first,
              first.length,
              second,
              second.length,
              words(e),
              length(e));
      Arrays.fill(first, 0);
      Arrays.fill(second, 0);
    }
    BigInteger[] x = new BigInteger[NUMBERS];
    for (int i = 0, end = all.length; i < NUMBERS; i++, end -= slot) {
      int from = end - slot;
      while (all[from] == 0) {
        from++;
      }
      x[i] = Words.result(Arrays.copyOfRange(all, from, end), 0, 0);
    }
    Arrays.fill(all, 0);
    return new RSAPrivateCrtKeySpec(x[0], e, x[1], x[2], x[3], x[4], x[5], x[6], restriction);
  }
}
