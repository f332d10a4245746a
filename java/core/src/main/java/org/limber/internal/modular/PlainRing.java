package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.List;
import org.limber.internal.integer.Integers;
import org.limber.internal.work.Jobs;

/** A ring on the operations of {@link Integers}, for any modulus. It has no timing promise. */
record PlainRing(BigInteger modulus) implements Ring {
  @Override
  public Operand apply(Operation operation, Operand a, Operand b, Form form) {
    BigInteger x = a.toBigInteger();
    BigInteger y = b.toBigInteger();
    BigInteger result =
        switch (operation) {
          case ADD -> x.add(y);
          case SUBTRACT, COMPARE -> x.subtract(y);
          case MULTIPLY -> Integers.multiply(x, y);
          case POW, POW_PUBLIC -> Integers.modPow(x, y, modulus);
          case REDUCE -> x;
          case SQUARE -> Integers.multiply(x, x);
          case INVERT -> Integers.modInverse(x, modulus);
        };
    return Operand.of(Integers.mod(result, modulus));
  }

  @Override
  public int lanes() {
    return 1;
  }

  @Override
  public BigInteger[] powAll(List<Power> powers) {
    return powers.stream().map(power -> pow(power).toBigInteger()).toArray(BigInteger[]::new);
  }

  @Override
  public Operand product(List<Power> powers, boolean secret) {
    return powers.stream()
        .map(this::pow)
        .reduce((a, b) -> apply(Operation.MULTIPLY, a, b, Form.WORKING))
        .orElseThrow();
  }

  @Override
  public Table fixedBase(Operand base, int exponentBits) {
    Operand reduced = apply(Operation.REDUCE, base, Form.WORKING);
    return (exponent, form) -> apply(Operation.POW, reduced, exponent, form);
  }

  private Operand pow(Power power) {
    Jobs.checkInterrupt();
    return apply(Operation.POW, power.base(), power.exponent(), Form.NUMBER);
  }
}
