package org.limber.internal.modular;

import static org.limber.internal.jni.Words.atLeastOne;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.FieldNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;

/**
 * GF(2^m) in native code. Operands must be elements, and the time of each operation on them depends
 * only on lengths in words.
 */
public final class BinaryMath {
  /** In the order of the C core's {@code operation}. */
  public enum Operation {
    MULTIPLY,
    SQUARE,
    SQRT,
    INVERSE,
    POW,
    TRACE
  }

  private final int degree;
  private final long[] constants;

  private BinaryMath(int degree, long[] constants) {
    this.degree = degree;
    this.constants = constants;
  }

  /** Needs a polynomial of at least 2. Returns null if it is reducible. */
  public static @Nullable BinaryMath of(BigInteger polynomial) {
    Startup.requireNative();
    int degree = polynomial.bitLength() - 1;
    // Native code needs to divide by x, and x + 1 gives the same field as x.
    int[] words = Words.words(degree == 1 ? polynomial.setBit(0) : polynomial);
    long[] constants = FieldNatives.binaryPrepare(degree, words, words.length);
    return constants == null ? null : new BinaryMath(degree, constants);
  }

  /** Takes any number. For an element, nothing depends on more than its length in words. */
  public boolean isElement(BigInteger a) {
    int[] words = atLeastOne(a);
    int whole = degree / Integer.SIZE;
    return Words.sizeAtLeastOne(a) > 0
        && (words.length <= whole
            || (words.length == whole + 1 && words[0] >>> (degree % Integer.SIZE) == 0));
  }

  /** Returns a + b. {@code BigInteger.xor} would branch on their top bits. */
  public BigInteger add(BigInteger a, BigInteger b) {
    int[] sum = Words.forBits(degree);
    addTo(sum, atLeastOne(a));
    addTo(sum, atLeastOne(b));
    return Words.result(sum, 0, 0);
  }

  /** Returns the operation's result. An exponent b counts as |b|, and most operations ignore b. */
  public BigInteger apply(Operation operation, BigInteger a, BigInteger b) {
    int[] r = Words.forBits(degree);
    return Words.result(r, compute(operation, r, atLeastOne(a), atLeastOne(b)), 0);
  }

  public int trace(BigInteger a) {
    int[] words = atLeastOne(a);
    return compute(Operation.TRACE, words, words, words);
  }

  @SuppressWarnings("EnumOrdinal")
  private int compute(Operation operation, int[] r, int[] a, int[] b) {
    return FieldNatives.binaryCompute(
        degree, constants, operation.ordinal(), r, r.length, a, a.length, b, b.length);
  }

  private static void addTo(int[] sum, int[] words) {
    for (int i = 1; i <= words.length; i++) {
      sum[sum.length - i] ^= words[words.length - i];
    }
  }
}
