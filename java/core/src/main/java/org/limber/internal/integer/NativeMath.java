package org.limber.internal.integer;

import static org.limber.internal.jni.Words.bits;
import static org.limber.internal.jni.Words.forBits;
import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.result;
import static org.limber.internal.jni.Words.size;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.limber.ExtendedGcd;
import org.limber.internal.jni.IntegerNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.tuning.Thresholds;

/**
 * Every operation in native code, whether or not that pays, under one table of thresholds.
 *
 * <p>Each method makes room for its results, crosses once, and calls no arithmetic of BigInteger's.
 * Native code must have started, and callers must meet the needs that each method states.
 */
public final class NativeMath {
  /** Runs under the thresholds in force. */
  public static final NativeMath IN_FORCE = new NativeMath((int[]) null);

  private final int @Nullable [] table;

  /** Runs under a table in the C core's order, or under the thresholds in force if that is null. */
  NativeMath(int @Nullable [] table) {
    this.table = table;
  }

  /** Runs under other thresholds. */
  public NativeMath(Thresholds thresholds) {
    this(thresholds.nativeValues());
  }

  /** Needs a, b != 0. */
  public BigInteger multiply(BigInteger a, BigInteger b) {
    long bits = bits(a) + bits(b);
    Limits.checkProduct(a, b, bits);
    int[] r = forBits(bits);
    return result(
        r, IntegerNatives.multiply(table, r, r.length, words(a), size(a), words(b), size(b)), 0);
  }

  /** Needs a != 0. */
  public BigInteger square(BigInteger a) {
    long bits = 2 * bits(a);
    Limits.checkProduct(a, a, bits);
    int[] r = forBits(bits);
    return result(r, IntegerNatives.square(table, r, r.length, words(a), size(a)), 0);
  }

  /** Needs a != 0, exponent >= 1, and a result that {@link Limits#checkPower} passes. */
  public BigInteger pow(BigInteger a, int exponent) {
    int[] words = words(a);
    // One more than the top two words, scaled, is above a.
    double top =
        Integer.toUnsignedLong(words[0])
            + (words.length == 1 ? 0 : (Integer.toUnsignedLong(words[1]) + 1) * 0x1p-32);
    double log = (words.length - 1.0) * Integer.SIZE + Math.log(top) / Math.log(2);
    int[] r = forBits((long) (log * exponent) + 2);
    return result(r, IntegerNatives.pow(table, r, r.length, words(a), size(a), exponent), 0);
  }

  /** Needs d != 0. */
  public BigInteger divide(BigInteger a, BigInteger d) {
    int[] q = quotientRoom(a, d);
    return result(
        q,
        IntegerNatives.divide(table, q, q.length, null, 0, words(a), size(a), words(d), size(d)),
        0);
  }

  /** Needs d != 0. */
  public BigInteger remainder(BigInteger a, BigInteger d) {
    int[] r = new int[length(d)];
    return result(
        r,
        IntegerNatives.divide(table, null, 0, r, r.length, words(a), size(a), words(d), size(d)),
        1);
  }

  /** Needs d != 0. */
  public BigInteger[] divideAndRemainder(BigInteger a, BigInteger d) {
    int[] q = quotientRoom(a, d);
    int[] r = new int[length(d)];
    int signs =
        IntegerNatives.divide(
            table, q, q.length, r, r.length, words(a), size(a), words(d), size(d));
    return new BigInteger[] {result(q, signs, 0), result(r, signs, 1)};
  }

  /** Needs d != 0. Returns null unless d divides a. */
  public @Nullable BigInteger divideExact(BigInteger a, BigInteger d) {
    int[] q = quotientRoom(a, d);
    return resultIfAny(
        q, IntegerNatives.divideExact(table, q, q.length, words(a), size(a), words(d), size(d)));
  }

  /** Needs m > 0. */
  public BigInteger mod(BigInteger a, BigInteger m) {
    int[] r = new int[length(m)];
    return result(
        r, IntegerNatives.mod(table, r, r.length, words(a), size(a), words(m), size(m)), 0);
  }

  /** Needs m > 0. Throws the JDK's exception if there is no inverse. */
  public BigInteger modInverse(BigInteger a, BigInteger m) {
    int[] r = new int[length(m)];
    return inverseResult(
        r, IntegerNatives.modInverse(table, r, r.length, words(a), size(a), words(m), size(m)));
  }

  /**
   * Needs m > 0 and exponent != 0. Throws the JDK's exception if an inverse is needed and missing.
   * Nothing here depends on more than the operands' signs and lengths in words.
   */
  public BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger m) {
    if (Words.isLimb(m) && Words.isLimb(base) && Words.isLimb(exponent)) {
      return Words.ofLimb(
          IntegerNatives.modPowLimb(table, Words.limb(base), Words.limb(exponent), Words.limb(m)));
    }
    int[] r = new int[length(m)];
    return inverseResult(
        r,
        IntegerNatives.modPow(
            table,
            r,
            r.length,
            Words.atLeastOne(base),
            Words.sizeAtLeastOne(base),
            words(exponent),
            size(exponent),
            words(m),
            size(m)));
  }

  /** Takes any operands. */
  public BigInteger gcd(BigInteger a, BigInteger b) {
    int[] g = gcdRoom(a, b);
    return result(
        g, IntegerNatives.gcd(table, g, g.length, words(a), size(a), words(b), size(b)), 0);
  }

  /** Takes any operands. */
  public ExtendedGcd extendedGcd(BigInteger a, BigInteger b) {
    int[] g = gcdRoom(a, b);
    int[] x = new int[Math.max(length(b), 1)];
    int[] y = new int[Math.max(length(a), 1)];
    int signs =
        IntegerNatives.extendedGcd(
            table, g, g.length, x, x.length, y, y.length, words(a), size(a), words(b), size(b));
    return new ExtendedGcd(result(g, signs, 0), result(x, signs, 1), result(y, signs, 2));
  }

  /** Needs m odd and positive. */
  public int jacobi(BigInteger a, BigInteger m) {
    return IntegerNatives.jacobi(table, words(a), size(a), words(m), size(m));
  }

  /** Needs a > 0. */
  public BigInteger sqrt(BigInteger a) {
    int[] s = rootRoom(a, 2);
    return result(s, IntegerNatives.sqrt(table, s, s.length, null, 0, words(a), size(a)), 0);
  }

  /** Needs a > 0. */
  public BigInteger[] sqrtAndRemainder(BigInteger a) {
    int[] s = rootRoom(a, 2);
    int[] r = forBits((bits(a) + 1) / 2 + 1);
    int signs = IntegerNatives.sqrt(table, s, s.length, r, r.length, words(a), size(a));
    return new BigInteger[] {result(s, signs, 0), result(r, signs, 1)};
  }

  /** Needs a != 0 and degree >= 1, odd if a is negative. */
  public BigInteger root(BigInteger a, int degree) {
    int[] r = rootRoom(a, degree);
    return result(r, IntegerNatives.root(table, r, r.length, words(a), size(a), degree), 0);
  }

  /** Needs a != 0 and a radix from 2 to 64. */
  public String format(BigInteger a, int radix) {
    // A length past the longest array becomes one that the JVM refuses with an OutOfMemoryError.
    byte[] text = new byte[(int) Math.min(1 + Radix.digitsFor(bits(a), radix), Integer.MAX_VALUE)];
    IntegerNatives.format(table, text, 1, text.length - 1, words(a), size(a), radix);
    int first = 1;
    while (text[first] == '0') {
      first++;
    }
    if (size(a) < 0) {
      text[--first] = '-';
    }
    return new String(text, first, text.length - first, StandardCharsets.ISO_8859_1);
  }

  /**
   * Needs a radix from 2 to 64, and at least one character at {@code from}. Returns null unless all
   * from there on are ASCII digits of that radix.
   */
  public @Nullable BigInteger parse(byte[] text, int from, int radix, boolean negative) {
    int first = from;
    while (first < text.length - 1 && text[first] == '0') {
      first++;
    }
    int digits = text.length - first;
    Limits.checkBits(Radix.leastBitsFor(digits, radix));
    int[] r = forBits(Radix.bitsFor(digits, radix));
    int outcome = IntegerNatives.parse(table, r, r.length, text, first, digits, radix);
    return outcome == Words.NO_RESULT ? null : result(r, negative ? 1 : 0, 0);
  }

  private static int[] quotientRoom(BigInteger a, BigInteger d) {
    return forBits(bits(a) - bits(d) + 1);
  }

  private static int[] gcdRoom(BigInteger a, BigInteger b) {
    int shorter = Math.min(length(a), length(b));
    return new int[shorter == 0 ? length(a) + length(b) : shorter];
  }

  private static int[] rootRoom(BigInteger a, int degree) {
    return forBits((bits(a) + degree - 1) / degree);
  }

  private static @Nullable BigInteger resultIfAny(int[] words, int outcome) {
    return outcome == Words.NO_RESULT ? null : result(words, outcome, 0);
  }

  private static BigInteger inverseResult(int[] words, int outcome) {
    if (outcome == Words.NO_RESULT) {
      throw new ArithmeticException("BigInteger not invertible.");
    }
    return result(words, outcome, 0);
  }
}
