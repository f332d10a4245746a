package org.limber.internal.modular;

import java.math.BigInteger;
import org.limber.internal.jni.RingNatives;
import org.limber.internal.jni.Words;

/** A ring in the back end's working form, for an odd modulus. Each call crosses once. */
final class NativeRing implements Ring {
  final Prepared memory;
  private final BigInteger modulus;
  private final int bits;
  private final int elementWords;

  NativeRing(BigInteger modulus) {
    this.modulus = modulus;
    int[] words = Words.words(modulus);
    bits = words.length * Integer.SIZE;
    elementWords = Measure.ELEMENT_WORDS.of(bits);
    memory = new Prepared(Measure.RING_LIMBS.of(bits));
    RingNatives.prepareRing(memory.words, words, words.length);
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // The C core has the same order.
  public Operand apply(Operation operation, Operand a, Operand b, Form form) {
    Operand r = room(form);
    Prepared.View ring = memory.view();
    int outcome =
        RingNatives.run(
            ring.words(),
            ring.copy(),
            operation.ordinal(),
            r.words,
            r.size,
            a.words,
            a.size,
            b.words,
            b.size);
    if (outcome == Words.NO_RESULT) {
      throw new ArithmeticException("BigInteger not invertible.");
    }
    return r;
  }

  @Override
  public BigInteger modulus() {
    return modulus;
  }

  @Override
  public long bytes() {
    return Ring.super.bytes() + (long) Integer.BYTES * memory.words.length;
  }

  @Override
  public void wipe() {
    memory.wipe();
  }

  Operand room(Form form) {
    return form == Form.WORKING
        ? new Operand(new int[elementWords], 0)
        : Operand.number(bits / Integer.SIZE);
  }
}
