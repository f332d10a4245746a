package org.limber.algorithm;

import java.math.BigInteger;
import org.limber.internal.integer.NamedMath;
import org.limber.internal.integer.Plain;

/** The ways to reduce by one modulus many times. They make no timing promise. */
public enum Reduction {
  /** Long or recursive division, with nothing prepared. */
  DIVISION,
  /** Two partial products, one by the modulus's reciprocal (Barrett, 1986). */
  BARRETT,
  /** Multiples of an odd modulus that clear one low limb each (Montgomery, 1985). */
  MONTGOMERY,
  /** The same multiples all at once, by two half products. The modulus must be odd. */
  RECURSIVE_MONTGOMERY;

  /**
   * Returns a reducer for this modulus, with the method's constants worked out.
   *
   * @throws ArithmeticException if the modulus is not positive, or is even for Montgomery's methods
   */
  public Reducer prepare(BigInteger modulus) {
    return new Reducer(this, modulus);
  }

  /** Checks the modulus, and returns native code that reduces by this method. */
  NamedMath forcedFor(BigInteger number) {
    BigInteger modulus = Plain.of(number);
    if (NamedMath.bits(modulus) == 0 || modulus.signum() < 0) {
      throw new ArithmeticException("BigInteger: modulus not positive");
    }
    if ((this == MONTGOMERY || this == RECURSIVE_MONTGOMERY) && !modulus.testBit(0)) {
      throw new ArithmeticException(this + " needs an odd modulus; BARRETT and DIVISION take any");
    }
    return NamedMath.forcing(NamedMath.Family.REDUCTION, this, 0);
  }
}
