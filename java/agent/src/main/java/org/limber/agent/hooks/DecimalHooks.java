package org.limber.agent.hooks;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Arithmetic;
import org.limber.internal.jni.Words;

/**
 * The divisions behind all of BigDecimal's quotients and rounding. Each function returns the
 * quotient and remainder of two magnitudes, or null to leave them to the JDK. The choice of scale
 * and the rounding itself stay in the JDK's code.
 */
final class DecimalHooks {
  static final Gate GATE = new Gate();

  /**
   * The least work for the JDK's long division, in products of two words. Less, as on money or
   * DECIMAL128, does not repay the copying of the results.
   */
  private static final int LEAST_WORK = 64;

  /** A MutableBigInteger can be longer than any BigInteger. */
  private static final int MOST_WORDS = Integer.MAX_VALUE / Integer.SIZE;

  private DecimalHooks() {}

  static List<Hook> all() {
    return List.of(
        new DecimalHook("decimalDivide", false), new DecimalHook("decimalDivideByLong", true));
  }

  static BigInteger @Nullable [] decimalDivide(int[] a, int aLength, int[] d, int dLength) {
    return takes(a, aLength, dLength) && dLength == d.length
        ? Arithmetic.divideAndRemainder(view(a), view(d))
        : null;
  }

  static BigInteger @Nullable [] decimalDivideByLong(int[] a, int aLength, long d) {
    int dLength = Math.abs(d) >>> Integer.SIZE == 0 ? 1 : 2;
    return takes(a, aLength, dLength) && d != Long.MIN_VALUE
        ? Arithmetic.divideAndRemainder(view(a), Words.ofLimb(Math.abs(d)))
        : null;
  }

  /** BigDecimal's numbers fill their arrays, so there is no offset to know. */
  private static boolean takes(int[] a, int aLength, int dLength) {
    // A divisor of one word needs no guess for each word of the quotient.
    int rowWork = dLength == 1 ? 1 : dLength + 2;
    return (aLength - dLength + 1L) * rowWork >= LEAST_WORK
        && aLength <= MOST_WORDS
        && aLength == a.length
        && GATE.admits();
  }

  /** Returns a number that shares a mutable array, and so must not outlive the call. */
  private static BigInteger view(int[] words) {
    return Words.result(words, 0, 0);
  }
}
