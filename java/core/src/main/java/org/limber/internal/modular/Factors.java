package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.List;
import org.limber.internal.jni.PowerNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.work.Costs;

/** Two odd, coprime factors in native working form. Native code must have started. */
public final class Factors {
  private final Prepared memory;
  private final BigInteger p;
  private final BigInteger q;
  private final BigInteger product;

  /**
   * Prepares positive factors for which {@link Ring#hasTimingPromise} holds.
   *
   * @throws ArithmeticException if they have a common divisor
   */
  public Factors(BigInteger p, BigInteger q) {
    this.p = Words.share(p);
    this.q = Words.share(q);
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

  public BigInteger p() {
    return p;
  }

  public BigInteger q() {
    return q;
  }

  /** Returns the memory that the prepared form takes. */
  public long bytes() {
    return (long) Integer.BYTES * memory.words.length;
  }

  /** Erases the prepared form. No call may be using it, or use it afterwards. */
  public void wipe() {
    memory.wipe();
  }

  public BigInteger product() {
    return product;
  }

  /** Returns the joined powers. Needs the ring of p q, which must have a timing promise. */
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

  /** As {@link #pow} for many bases, which are numbers. Both halves of several run in lanes. */
  public Operand[] powAll(Ring ring, List<Operand> bases, Operand exponentP, Operand exponentQ) {
    ListCall call =
        new ListCall(
            (NativeRing) ring,
            ListCall.Kind.FACTORED_POWERS,
            memory,
            List.of(exponentP, exponentQ));
    long cycles = cycles(exponentP, exponentQ);
    for (Operand base : bases) {
      call.add(base);
      call.endJob(1, cycles);
    }
    return call.finish().toArray(new Operand[0]);
  }

  /** Returns the cost of one power, as {@link Costs} counts it. */
  public long cycles(Operand exponentP, Operand exponentQ) {
    int words = Costs.words(product);
    return Costs.power(words, exponentP.words.length, Costs.words(p))
        + Costs.power(words, exponentQ.words.length, Costs.words(q));
  }
}
