package org.limber.internal.modular;

import java.math.BigInteger;
import org.limber.internal.jni.PowerNatives;
import org.limber.internal.jni.Words;

/** Two odd, coprime factors in native working form. Native code must have started. */
public final class Factors {
  private final Prepared memory;
  private final BigInteger product;

  /**
   * Prepares positive factors for which {@link Ring#hasTimingPromise} holds.
   *
   * @throws ArithmeticException if they have a common divisor
   */
  public Factors(BigInteger p, BigInteger q) {
    int pWords = Words.length(p);
    int qWords = Words.length(q);
    memory = new Prepared(Measure.FACTORS_LIMBS.of(pWords * Integer.SIZE, qWords * Integer.SIZE));
    int[] n = new int[pWords + qWords];
    int outcome =
        PowerNatives.prepareFactors(
            memory.words, n, n.length, Words.words(p), pWords, Words.words(q), qWords);
    if (outcome == Words.NO_RESULT) {
      throw new ArithmeticException("The factors have a common divisor");
    }
    product = Words.result(n, 0, 0);
  }

  public BigInteger product() {
    return product;
  }

  /** Returns the joined powers. Needs the ring of the product, which has a timing promise. */
  public Operand pow(
      Ring ring, Operand base, Operand exponentP, Operand exponentQ, Ring.Form form) {
    NativeRing whole = (NativeRing) ring;
    Operand r = whole.room(form);
    Prepared.View modulus = whole.memory.view();
    Prepared.View factors = memory.view();
    PowerNatives.factoredPow(
        modulus.words(),
        modulus.copy(),
        factors.words(),
        factors.copy(),
        r.words,
        r.size,
        base.words,
        base.size,
        exponentP.words,
        exponentP.size,
        exponentQ.words,
        exponentQ.size);
    return r;
  }
}
