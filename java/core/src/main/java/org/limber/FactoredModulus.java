package org.limber;

import java.math.BigInteger;
import org.limber.internal.batch.kind.FactoredPowKind;
import org.limber.internal.integer.Plain;
import org.limber.internal.load.Startup;
import org.limber.internal.modular.Factors;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Ring;
import org.limber.internal.modular.Ring.Form;

/**
 * A modulus with two known factors, such as RSA's p and q, or their squares in Paillier's scheme.
 * It is immutable and thread-safe, and needs no closing.
 *
 * <p>A power is taken modulo each factor, both at once where the back end can, and the halves are
 * joined by the Chinese remainder theorem. All of that, and the set-up, has the timing promise of
 * {@link Modulus}.
 *
 * <p>One faulty half gives the factors away. Check a signature before releasing it, with {@link
 * Residue#powPublic} and {@link Residue#equals}.
 */
public final class FactoredModulus {
  private final Factors factors;
  private final Modulus modulus;

  private FactoredModulus(Factors factors) {
    this.factors = factors;
    checkCovered(factors.product());
    modulus = Modulus.of(factors.product());
  }

  /**
   * Prepares the modulus {@code p * q}. The factors need not be prime, nor equally long.
   *
   * @throws ArithmeticException unless they are positive, odd and coprime, with a product of at
   *     most 16,384 bits
   * @throws IllegalStateException if native code is not in use
   */
  public static FactoredModulus of(BigInteger p, BigInteger q) {
    checkCovered(p);
    checkCovered(q);
    if (!Startup.isNative()) {
      throw Modulus.exposure();
    }
    return new FactoredModulus(new Factors(p, q));
  }

  /** Returns the modulus {@code p * q}. */
  public Modulus modulus() {
    return modulus;
  }

  /**
   * Returns the least residue that is {@code base^exponentP} modulo p and {@code base^exponentQ}
   * modulo q. For RSA those are {@code d mod (p - 1)} and {@code d mod (q - 1)}.
   *
   * @throws ArithmeticException if an exponent is negative
   */
  public BigInteger pow(BigInteger base, BigInteger exponentP, BigInteger exponentQ) {
    return power(Operand.of(base), exponentP, exponentQ, Form.NUMBER).toBigInteger();
  }

  /**
   * The same in working form, so that a result's length stays secret.
   *
   * @throws IllegalArgumentException if the base is no residue of {@link #modulus}
   */
  public Residue pow(Residue base, BigInteger exponentP, BigInteger exponentQ) {
    return new Residue(
        modulus, power(base.valueUnder(modulus), exponentP, exponentQ, Form.WORKING));
  }

  /** Does not show the factors. */
  @Override
  public String toString() {
    return "Factored" + modulus;
  }

  /** Returns the key as an engine takes it. */
  FactoredPowKind.Key key(BigInteger exponentP, BigInteger exponentQ) {
    return new FactoredPowKind.Key(
        modulus.ring(), factors, exponent(exponentP), exponent(exponentQ));
  }

  private Operand power(Operand base, BigInteger exponentP, BigInteger exponentQ, Form form) {
    return factors.pow(modulus.ring(), base, exponent(exponentP), exponent(exponentQ), form);
  }

  private static Operand exponent(BigInteger x) {
    Operand exponent = Operand.of(x);
    if (exponent.isNegative()) {
      throw new ArithmeticException("Negative exponent");
    }
    return exponent;
  }

  private static void checkCovered(BigInteger x) {
    if (Plain.of(x).signum() <= 0 || !Ring.hasTimingPromise(x)) {
      throw new ArithmeticException(
          "The factors must be positive and odd, with a product of at most 16,384 bits");
    }
  }
}
