package org.limber.internal.integer;

import static org.limber.internal.jni.Words.forBits;
import static org.limber.internal.jni.Words.length;
import static org.limber.internal.jni.Words.result;
import static org.limber.internal.jni.Words.size;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.NamedNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;
import org.limber.internal.tuning.Thresholds;

/**
 * Native code under a table of thresholds that forces a named algorithm, with the operations that
 * only the named algorithms have. An algorithm is a constant of a public enum, whose order is that
 * of the C core.
 */
@SuppressWarnings("EnumOrdinal")
public final class NamedMath {
  /** In the order of the C core's {@code lm_family}. */
  public enum Family {
    MULTIPLICATION,
    DIVISION,
    GCD,
    REDUCTION
  }

  private static final int MOST_ALGORITHMS = 8;

  /**
   * Each algorithm's last table, since making one costs more than a short product. Entries are
   * immutable, so threads may race for a place.
   */
  private static final @Nullable NamedMath[][] LAST =
      new NamedMath[Family.values().length][MOST_ALGORITHMS];

  private final int[] table;
  private final int limbs;
  private final NativeMath general;

  private NamedMath(int[] table, int limbs) {
    this.table = table;
    this.limbs = limbs;
    this.general = new NativeMath(table);
  }

  /** Returns native code under any table. */
  public static NamedMath under(Thresholds thresholds) {
    return new NamedMath(thresholds.nativeValues(), 0);
  }

  /**
   * Forces an algorithm for a shorter factor, or a divisor, of this many bits.
   *
   * @throws IllegalStateException if native code is not in use
   */
  public static NamedMath forcing(Family family, Enum<?> algorithm, long bits) {
    int limbs = (int) Math.max(limbs(bits), 1);
    NamedMath last = LAST[family.ordinal()][algorithm.ordinal()];
    if (last == null || last.limbs != limbs) {
      int[] table = Startup.thresholds().nativeValues();
      NamedNatives.force(table, family.ordinal(), algorithm.ordinal(), limbs);
      last = new NamedMath(table, limbs);
      LAST[family.ordinal()][algorithm.ordinal()] = last;
    }
    return last;
  }

  /** Returns the bit length of |x|. */
  public static long bits(BigInteger x) {
    Startup.requireNative();
    return Words.bits(x);
  }

  /** Returns the operations that {@link Integers} has too. */
  public NativeMath general() {
    return general;
  }

  /** Returns a b mod 2^bits. Needs a, b != 0 and bits >= 1. */
  public BigInteger multiplyLow(BigInteger a, BigInteger b, int bits) {
    int kept =
        (size(a) < 0) == (size(b) < 0) ? (int) Math.min(bits, Words.bits(a) + Words.bits(b)) : bits;
    int[] r = forBits(kept);
    return result(
        r,
        NamedNatives.multiplyLow(table, r, r.length, words(a), size(a), words(b), size(b), kept),
        0);
  }

  /** Returns base^|exponent| mod m. Needs base >= 0, and a modulus that the reduction takes. */
  public BigInteger modPow(
      Enum<?> method, Enum<?> reduction, BigInteger base, BigInteger exponent, BigInteger m) {
    int[] r = new int[length(m)];
    return result(
        r,
        NamedNatives.modPowBy(
            table,
            method.ordinal(),
            reduction.ordinal(),
            r,
            r.length,
            words(base),
            size(base),
            words(exponent),
            size(exponent),
            words(m),
            size(m)),
        0);
  }

  /** Returns a reduction's constants, for a modulus that it takes. */
  public int[] prepareReducer(Enum<?> reduction, BigInteger m) {
    // As lm_reducer_limbs.
    int[] constants = forBits((2 * limbs(Words.bits(m)) + 3) * Long.SIZE);
    NamedNatives.prepareReducer(
        table, reduction.ordinal(), constants, constants.length, words(m), size(m));
    return constants;
  }

  /** Returns |a| mod m. */
  public BigInteger reduce(Enum<?> reduction, BigInteger a, int[] constants, BigInteger m) {
    int[] r = new int[length(m)];
    return result(
        r,
        NamedNatives.reduceBy(
            table,
            reduction.ordinal(),
            r,
            r.length,
            words(a),
            size(a),
            constants,
            constants.length,
            words(m),
            size(m)),
        0);
  }

  private static long limbs(long bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }
}
