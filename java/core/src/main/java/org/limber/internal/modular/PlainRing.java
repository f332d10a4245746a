package org.limber.internal.modular;

import java.math.BigInteger;
import org.limber.internal.integer.Integers;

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
          case NEGATE -> x.negate();
          case INVERT -> Integers.modInverse(x, modulus);
        };
    return Operand.of(Integers.mod(result, modulus));
  }
}
