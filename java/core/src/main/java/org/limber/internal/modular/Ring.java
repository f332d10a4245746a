package org.limber.internal.modular;

import java.math.BigInteger;
import org.limber.internal.integer.Limits;
import org.limber.internal.integer.Plain;
import org.limber.internal.load.Startup;
import org.limber.internal.work.Costs;

/**
 * Arithmetic modulo one number. Rings are immutable. Only a {@link PlainRing} takes a negative
 * exponent.
 */
public interface Ring {
  /** In the order of the C core's {@code lm_operation}. Those from {@code REDUCE} on ignore b. */
  enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** A number that is zero only if the residues a and b are equal. */
    COMPARE,
    POW,
    POW_PUBLIC,
    REDUCE,
    SQUARE,
    NEGATE,
    /** Throws the JDK's exception if there is no inverse. */
    INVERT
  }

  /** How a result is wanted. */
  enum Form {
    /** The least residue. */
    NUMBER,
    /** Whatever suits further operations of this ring best. */
    WORKING
  }

  /** Returns the ring of a positive modulus. */
  static Ring of(BigInteger modulus) {
    return Startup.isNative() && hasTimingPromise(modulus)
        ? new NativeRing(modulus)
        : new PlainRing(modulus);
  }

  /** Returns whether native code keeps secrets under this positive modulus. */
  static boolean hasTimingPromise(BigInteger modulus) {
    return Plain.of(modulus).testBit(0) && Costs.words(modulus) <= Limits.SECRET_MODULUS_WORDS;
  }

  /** Needs a and b in the same form, but for an exponent, which is a number. */
  Operand apply(Operation operation, Operand a, Operand b, Form form);

  /** For an operation of one operand. */
  default Operand apply(Operation operation, Operand a, Form form) {
    return apply(operation, a, a, form);
  }

  /** Returns the least residue of 1. */
  default Operand one() {
    return apply(Operation.REDUCE, Operand.of(BigInteger.ONE), Form.NUMBER);
  }

  /** Returns the modulus. */
  BigInteger modulus();

  /** Returns the memory that the modulus and its prepared form take. */
  default long bytes() {
    return (long) Integer.BYTES * Costs.words(modulus());
  }

  /** Erases the prepared form. No call may be using it, or use it afterwards. */
  default void wipe() {}
}
