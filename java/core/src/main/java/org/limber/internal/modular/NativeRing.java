package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.limber.internal.jni.PowerNatives;
import org.limber.internal.jni.RingNatives;
import org.limber.internal.jni.Words;

/** A ring in the back end's working form, for an odd modulus. Each call crosses once. */
final class NativeRing implements Ring {
  final Prepared memory;
  private final int bits;
  private final int elementWords;

  NativeRing(BigInteger modulus) {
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
  public int lanes() {
    return Powers.lanes(bits / Integer.SIZE);
  }

  @Override
  public BigInteger[] powAll(List<Power> powers) {
    return NumberList.powAll(memory, operandsOf(powers), powers.size(), i -> bits / Integer.SIZE);
  }

  @Override
  public Operand product(List<Power> powers, boolean secret) {
    Operand r = room(Form.WORKING);
    int[] list = NumberList.of(operandsOf(powers));
    Prepared.View ring = memory.view();
    PowerNatives.productOfPowers(
        ring.words(), ring.copy(), secret, powers.size(), r.words, r.size, list, list.length);
    Arrays.fill(list, 0);
    return r;
  }

  @Override
  public Table fixedBase(Operand base, int exponentBits) {
    Prepared table = new Prepared(Measure.FIXED_BASE_LIMBS.of(bits, exponentBits));
    Prepared.View ring = memory.view();
    PowerNatives.prepareFixedBase(
        ring.words(), ring.copy(), table.words, exponentBits, base.words, base.size);
    return (exponent, form) -> {
      Operand r = room(form);
      Prepared.View modulus = memory.view();
      Prepared.View powers = table.view();
      PowerNatives.fixedBasePow(
          modulus.words(),
          modulus.copy(),
          powers.words(),
          powers.copy(),
          r.words,
          r.size,
          exponent.words,
          exponent.size);
      return r;
    };
  }

  Operand room(Form form) {
    return form == Form.WORKING
        ? new Operand(new int[elementWords], 0)
        : Operand.number(bits / Integer.SIZE);
  }

  private static List<Operand> operandsOf(List<Power> powers) {
    List<Operand> operands = new ArrayList<>(2 * powers.size());
    for (Power power : powers) {
      operands.add(power.base());
      operands.add(power.exponent());
    }
    return operands;
  }
}
