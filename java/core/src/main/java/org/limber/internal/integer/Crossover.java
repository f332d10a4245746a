package org.limber.internal.integer;

import static org.limber.internal.jni.Words.isOdd;
import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.size;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;
import org.limber.internal.tuning.Handover;
import org.limber.internal.tuning.Thresholds;

/**
 * Says when native code pays. The facade, the static functions and the agent all ask here.
 *
 * <p>Each predicate declines invalid arguments, null included, so that the JDK reports them in its
 * own words. It also declines the trivial cases that the JDK answers at once. None calls a method
 * that the facade overrides or the agent hooks.
 */
public final class Crossover {
  /** The JDK refuses to test longer numbers for primality. */
  private static final int PRIME_WORDS = 500_000_000 / Integer.SIZE - 1;

  /** What the JDK spends on even the shortest row of a product, in products of two words. */
  private static final int SHORTEST_ROW_COST = 6;

  /** What the JDK spends on guessing one word of a quotient, in products of two words. */
  private static final int QUOTIENT_WORD_COST = 10;

  private static final long MULTIPLY = from(Handover.MULTIPLY);
  private static final long MULTIPLY_SHORTER = from(Handover.MULTIPLY_SHORTER);
  private static final long SQUARE = from(Handover.SQUARE);
  private static final long POW = from(Handover.POW);
  private static final long DIVIDE = from(Handover.DIVIDE);
  private static final long GCD = from(Handover.GCD);
  private static final long INVERSE = from(Handover.INVERSE);
  private static final long SQRT = from(Handover.SQRT);
  private static final long FORMAT = from(Handover.FORMAT);
  private static final long PARSE = from(Handover.PARSE);

  private Crossover() {}

  private static long from(Handover handover) {
    return Startup.STARTED ? Startup.thresholds().get(handover.key()) : Thresholds.NEVER;
  }

  /**
   * By the work of long multiplication, which in the JDK has a row for each word of a. Crossing
   * costs time for each word, which a few long rows do not repay, nor the JDK's loop for one word.
   */
  public static boolean multiply(BigInteger a, @Nullable BigInteger b) {
    return Startup.isNative()
        && b != null
        && (long) length(a) * Math.max(length(b), SHORTEST_ROW_COST) >= MULTIPLY * MULTIPLY
        && length(a) >= MULTIPLY_SHORTER
        && length(b) > 1;
  }

  /** By the length of the operand. */
  public static boolean square(BigInteger a) {
    return Startup.isNative() && length(a) >= SQUARE;
  }

  /** By the length of the odd part's power, since the JDK makes the rest with a shift. */
  public static boolean pow(BigInteger a, int exponent) {
    if (!Startup.isNative() || exponent < 2 || (long) length(a) * exponent < POW) {
      return false;
    }
    long oddBits = Words.bits(a) - Plain.of(a).getLowestSetBit();
    return oddBits > 1 && oddBits * exponent >= POW * Integer.SIZE;
  }

  /**
   * By the work of long division, against that for a divisor and quotient of the threshold's
   * length.
   */
  public static boolean divide(BigInteger a, @Nullable BigInteger d) {
    if (!Startup.isNative() || d == null || length(d) == 0) {
      return false;
    }
    long steps = length(a) - length(d) + 1L;
    // A divisor of one word needs no guess.
    long work = length(d) == 1 ? steps : steps * (length(d) + QUOTIENT_WORD_COST);
    if (work < DIVIDE * (DIVIDE + QUOTIENT_WORD_COST)) {
      return false;
    }
    // A number that is already reduced costs the JDK one comparison.
    return steps > 1 || Integer.compareUnsigned(words(a)[0], words(d)[0]) > 0;
  }

  /** As for division. */
  public static boolean mod(BigInteger a, @Nullable BigInteger m) {
    return m != null && divide(a, m) && size(m) > 0;
  }

  /** By the full words of the shorter operand. Below that, the first division is all the work. */
  public static boolean gcd(BigInteger a, @Nullable BigInteger b) {
    if (!Startup.isNative() || b == null) {
      return false;
    }
    return Math.min(fullWords(a), fullWords(b)) >= GCD || divide(a, b) || divide(b, a);
  }

  /** By the full words of the modulus. */
  public static boolean modInverse(BigInteger a, @Nullable BigInteger m) {
    return Startup.isNative()
        && m != null
        && size(m) > 0
        && fullWords(m) >= INVERSE
        && !isZeroOrUnit(a);
  }

  /**
   * A call with a timing promise is always native. Deciding that looks only at signs, lengths in
   * words, and the parity of the modulus.
   */
  public static boolean modPow(
      BigInteger base, @Nullable BigInteger exponent, @Nullable BigInteger m) {
    if (!Startup.isNative()
        || exponent == null
        || m == null
        || size(m) <= 0
        || size(exponent) == 0) {
      return false;
    }
    if (size(exponent) > 0 && length(m) <= Limits.SECRET_MODULUS_WORDS && isOdd(m)) {
      return true;
    }
    return !isZeroOrUnit(base)
        && !isZeroOrUnit(m)
        && !(isZeroOrUnit(exponent) && size(exponent) > 0 && isOdd(m));
  }

  /** By the length of the operand. */
  public static boolean sqrt(BigInteger a) {
    return Startup.isNative() && size(a) >= SQRT;
  }

  /** The JDK's test is slower at every length, once it gets past its shortcuts. */
  public static boolean isProbablePrime(BigInteger a, int certainty) {
    return Startup.isNative()
        && certainty > 0
        && !isZeroOrUnit(a)
        && isOdd(a)
        && length(a) <= PRIME_WORDS;
  }

  /** The JDK finds the primes of a few bits without a test. */
  public static boolean nextProbablePrime(BigInteger a) {
    return Startup.isNative() && size(a) > 0 && Words.bits(a) > 4 && length(a) <= PRIME_WORDS;
  }

  /** By the length of the operand. */
  public static boolean format(BigInteger a) {
    return Startup.isNative() && length(a) >= FORMAT;
  }

  /** By the length that the number would have. */
  public static boolean parse(@Nullable String text, int radix) {
    return Startup.isNative()
        && text != null
        && Radix.isStandard(radix)
        && text.length() > 1
        && Radix.bitsFor(text.length(), radix) > (PARSE - 1) * Integer.SIZE;
  }

  private static long fullWords(BigInteger x) {
    return Words.bits(x) / Integer.SIZE;
  }

  private static boolean isZeroOrUnit(BigInteger x) {
    return length(x) == 0 || (length(x) == 1 && words(x)[0] == 1);
  }
}
