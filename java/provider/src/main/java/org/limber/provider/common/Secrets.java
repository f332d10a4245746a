package org.limber.provider.common;

import java.security.SecureRandom;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tests on secret bytes that neither branch nor index on them. A mask is -1 for true, 0 for false.
 */
public final class Secrets {
  private Secrets() {}

  /** Returns the mask of {@code a == b}. */
  public static int equal(int a, int b) {
    int difference = a ^ b;
    return ~(difference | -difference) >> 31;
  }

  /** Returns the mask of {@code a < b}, for values that are not negative. */
  public static int less(int a, int b) {
    return (a - b) >> 31;
  }

  /** Returns the mask of {@code a < b}, for big-endian numbers of one length. */
  public static int less(byte[] a, byte[] b) {
    int borrow = 0;
    for (int i = a.length - 1; i >= 0; i--) {
      borrow = ((a[i] & 0xff) - (b[i] & 0xff) + borrow) >> 31;
    }
    return borrow;
  }

  public static int select(int mask, int ifTrue, int ifFalse) {
    return (ifTrue & mask) | (ifFalse & ~mask);
  }

  public static void wipe(byte[] bytes) {
    Arrays.fill(bytes, (byte) 0);
  }

  /**
   * Returns a random number below {@code 2^bits}, in the fewest bytes that any such number fits.
   */
  public static byte[] randomBits(int bits, SecureRandom random) {
    byte[] bytes = new byte[(bits + 7) / 8];
    random.nextBytes(bytes);
    bytes[0] &= (byte) (0xff >> (-bits & 7));
    return bytes;
  }

  /** Returns the caller's source of randomness, or the platform's default. */
  public static SecureRandom random(@Nullable SecureRandom callers) {
    return callers != null ? callers : Default.RANDOM;
  }

  /** Made on first use, since making it asks the JCA for a service. */
  private static final class Default {
    static final SecureRandom RANDOM = new SecureRandom();
  }
}
