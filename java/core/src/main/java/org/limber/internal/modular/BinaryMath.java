package org.limber.internal.modular;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.FieldNatives;
import org.limber.internal.jni.IntegerNatives;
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
  private final int[] constants;

  private BinaryMath(int degree, int[] constants) {
    this.degree = degree;
    this.constants = constants;
  }

  /** Needs a polynomial of at least 2. Returns null if it is reducible. */
  public static @Nullable BinaryMath of(BigInteger polynomial) {
    Startup.requireNative();
    int degree = polynomial.bitLength() - 1;
    // Native code needs to divide by x, and x + 1 gives the same field as x.
    int[] words = Words.words(degree == 1 ? polynomial.setBit(0) : polynomial);
    int[] constants = FieldNatives.prepare(degree, words, words.length);
    return constants == null ? null : new BinaryMath(degree, constants);
  }

  /** Takes any number. For an element, nothing depends on more than its length in words. */
  public boolean isElement(Operand a) {
    return !a.isNegative() && a.isBelowBit(degree);
  }

  /** Returns a + b. {@code BigInteger.xor} would branch on their top bits. */
  public BigInteger add(Operand a, Operand b) {
    int[] sum = Words.forBits(degree);
    addTo(sum, a.words);
    addTo(sum, b.words);
    return Words.result(sum, 0, 0);
  }

  /** For an operation of one operand. */
  public BigInteger apply(Operation operation, Operand a) {
    return apply(operation, a, a);
  }

  /** An exponent b counts as |b|. */
  public BigInteger apply(Operation operation, Operand a, Operand b) {
    int[] r = Words.forBits(degree);
    return Words.result(r, compute(operation, r, a, b), 0);
  }

  public int trace(Operand a) {
    return compute(Operation.TRACE, IntegerNatives.UNUSED, a, a);
  }

  @SuppressWarnings("EnumOrdinal")
  private int compute(Operation operation, int[] r, Operand a, Operand b) {
    return FieldNatives.run(degree, constants, operation.ordinal(), r, a.words, b.words);
  }

  private static void addTo(int[] sum, int[] words) {
    for (int i = 1; i <= words.length; i++) {
      sum[sum.length - i] ^= words[words.length - i];
    }
  }
}
