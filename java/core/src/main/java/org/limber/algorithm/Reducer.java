package org.limber.algorithm;

import java.math.BigInteger;
import org.limber.Limber;
import org.limber.internal.integer.NamedMath;
import org.limber.internal.integer.Plain;

/**
 * A modulus that is prepared for one {@link Reduction}. It is immutable, and makes no timing
 * promise.
 *
 * <p>Montgomery's reduction divides by a power of two, and undoing that takes a product and a
 * second reduction on each call. {@link Exponentiation} pays this only once, so it compares the
 * methods as they are really used.
 */
public final class Reducer {
  private final Reduction reduction;
  private final BigInteger modulus;
  private final NamedMath math;
  private final int[] constants;

  Reducer(Reduction reduction, BigInteger modulus) {
    this.reduction = reduction;
    this.modulus = Plain.of(modulus);
    this.math = reduction.forcedFor(this.modulus);
    this.constants = math.prepareReducer(reduction, this.modulus);
  }

  /** Returns the method. */
  public Reduction reduction() {
    return reduction;
  }

  /** Returns the modulus. */
  public BigInteger modulus() {
    return modulus;
  }

  /** Returns a mod the modulus, as {@link BigInteger#mod} does. */
  public BigInteger reduce(BigInteger a) {
    BigInteger rest = math.reduce(reduction, a, constants, modulus);
    return Plain.of(a).signum() < 0 && rest.signum() != 0 ? modulus.subtract(rest) : rest;
  }

  /** Returns a b mod the modulus. */
  public BigInteger multiply(BigInteger a, BigInteger b) {
    return reduce(Limber.multiply(a, b));
  }
}
