package org.limber.internal.integer;

import static org.limber.internal.jni.IntegerNatives.SECOND_RESULT;
import static org.limber.internal.jni.IntegerNatives.UNUSED;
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
import org.limber.internal.jni.IntegerNatives.Operation;
import org.limber.internal.jni.Team;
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
    if (table == null && IntegerNatives.multiplyShort(r, words(a), words(b))) {
      return result(r, (size(a) ^ size(b)) < 0 ? 1 : 0, 0);
    }
    return result(r, IntegerNatives.run(table, Operation.MULTIPLY, r, a, b), 0);
  }

  /** The same with the common pool's help, under the thresholds in force. */
  static BigInteger multiplyInParallel(BigInteger a, BigInteger b) {
    long bits = bits(a) + bits(b);
    Limits.checkProduct(a, b, bits);
    return Team.multiply(a, b, bits, Arithmetic.isSame(a, b));
  }

  /** Needs a != 0. */
  public BigInteger square(BigInteger a) {
    long bits = 2 * bits(a);
    Limits.checkProduct(a, a, bits);
    int[] r = forBits(bits);
    if (table == null && IntegerNatives.multiplyShort(r, words(a), UNUSED)) {
      return result(r, 0, 0);
    }
    return result(r, unary(Operation.SQUARE, 0, r, a, UNUSED), 0);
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
    return result(r, unary(Operation.POW, exponent, r, a, UNUSED), 0);
  }

  /** Needs d != 0. */
  public BigInteger divide(BigInteger a, BigInteger d) {
    int[] q = quotientRoom(a, d);
    return result(q, divideInto(q, UNUSED, a, d), SECOND_RESULT);
  }

  /** Needs d != 0. */
  public BigInteger remainder(BigInteger a, BigInteger d) {
    int[] r = new int[length(d)];
    return result(r, divideInto(UNUSED, r, a, d), 0);
  }

  /** Needs d != 0. */
  public BigInteger[] divideAndRemainder(BigInteger a, BigInteger d) {
    int[] q = quotientRoom(a, d);
    int[] r = new int[length(d)];
    int signs = divideInto(q, r, a, d);
    return new BigInteger[] {result(q, signs, SECOND_RESULT), result(r, signs, 0)};
  }

  /** Needs d != 0. Returns null unless d divides a. */
  public @Nullable BigInteger divideExact(BigInteger a, BigInteger d) {
    int[] q = quotientRoom(a, d);
    return resultIfAny(q, IntegerNatives.run(table, Operation.DIVIDE_EXACT, q, a, d));
  }

  /** Needs m > 0. */
  public BigInteger mod(BigInteger a, BigInteger m) {
    int[] r = new int[length(m)];
    return result(r, IntegerNatives.run(table, Operation.MOD, r, a, m), 0);
  }

  /** Needs m > 0. Throws the JDK's exception if there is no inverse. */
  public BigInteger modInverse(BigInteger a, BigInteger m) {
    int[] r = new int[length(m)];
    return inverseResult(r, IntegerNatives.run(table, Operation.MOD_INVERSE, r, a, m));
  }

  /**
   * Needs m > 0 and exponent != 0. Throws the JDK's exception if an inverse is needed and missing.
   * Nothing here depends on more than the operands' signs and lengths in words.
   */
  public BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger m) {
    int[] b = Words.atLeastOne(base);
    int bSize = Words.sizeOf(base, b);
    int[] e = words(exponent);
    int[] modulus = words(m);
    if (Words.isLimb(size(m)) && Words.isLimb(bSize) && Words.isLimb(size(exponent))) {
      return Words.ofLimb(
          IntegerNatives.modPowLimb(table, Words.limb(b), Words.limb(e), Words.limb(modulus)));
    }
    int[] r = new int[modulus.length];
    return inverseResult(
        r,
        IntegerNatives.run(table, Operation.MOD_POW, 0, r, b, bSize, e, size(exponent), modulus));
  }

  /** Takes any operands. */
  public BigInteger gcd(BigInteger a, BigInteger b) {
    int[] g = gcdRoom(a, b);
    return result(g, IntegerNatives.run(table, Operation.GCD, g, a, b), 0);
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
    return IntegerNatives.run(table, Operation.JACOBI, UNUSED, a, m);
  }

  /** Needs a > 0. */
  public BigInteger sqrt(BigInteger a) {
    int[] s = rootRoom(a, 2);
    return result(s, unary(Operation.SQRT, 0, s, a, UNUSED), 0);
  }

  /** Needs a > 0. */
  public BigInteger[] sqrtAndRemainder(BigInteger a) {
    int[] s = rootRoom(a, 2);
    int[] r = forBits((bits(a) + 1) / 2 + 1);
    int signs = unary(Operation.SQRT, 0, s, a, r);
    return new BigInteger[] {result(s, signs, 0), result(r, signs, SECOND_RESULT)};
  }

  /** Needs a != 0 and degree >= 1, odd if a is negative. */
  public BigInteger root(BigInteger a, int degree) {
    int[] r = rootRoom(a, degree);
    return result(r, unary(Operation.ROOT, degree, r, a, UNUSED), 0);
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
   * from there on are ASCII digits of that radix, which they must be if {@link Limits#surelyFits}
   * is false for them.
   */
  public @Nullable BigInteger parse(byte[] text, int from, int radix, boolean negative) {
    int first = from;
    while (first < text.length - 1 && text[first] == '0') {
      first++;
    }
    int digits = text.length - first;
    Limits.checkDigits(text, first, radix);
    int[] r = forBits(Radix.bitsFor(digits, radix));
    int outcome = IntegerNatives.parse(table, r, r.length, text, first, digits, radix);
    return outcome == Words.NO_RESULT ? null : result(r, negative ? 1 : 0, 0);
  }

  private int unary(Operation operation, int parameter, int[] r, BigInteger a, int[] second) {
    return IntegerNatives.run(table, operation, parameter, r, words(a), size(a), UNUSED, 0, second);
  }

  private int divideInto(int[] q, int[] r, BigInteger a, BigInteger d) {
    return IntegerNatives.run(
        table, Operation.DIVIDE, 0, r, words(a), size(a), words(d), size(d), q);
  }

  private static int[] quotientRoom(BigInteger a, BigInteger d) {
    return forBits(Math.max(bits(a) - bits(d), 0) + 1);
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
