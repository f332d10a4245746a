package org.limber;

import java.math.BigInteger;
import java.util.List;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Ring;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;

/**
 * The powers of one base, from {@link Modulus#fixedBase}. It is immutable and thread-safe, and
 * needs no closing.
 *
 * <p>It has the modulus's timing promise. Each exponent is padded to {@link #exponentBits}, and
 * each power reads the whole table.
 *
 * <p>Every method throws {@link IllegalArgumentException} for an exponent whose magnitude is longer
 * than that, and {@link ArithmeticException} for a negative one if the base has no inverse.
 */
public final class FixedBase {
  /** The longest exponents that a table can serve. */
  public static final int MOST_EXPONENT_BITS = 1 << 20;

  private final Modulus modulus;
  private final int exponentBits;
  private final Ring.Table table;

  FixedBase(Modulus modulus, Operand base, int exponentBits) {
    if (exponentBits < 1 || exponentBits > MOST_EXPONENT_BITS) {
      throw new IllegalArgumentException(
          "exponentBits must be from 1 to " + MOST_EXPONENT_BITS + ", not " + exponentBits);
    }
    this.modulus = modulus;
    this.exponentBits = exponentBits;
    table = modulus.ring().fixedBase(base, exponentBits);
  }

  /** Returns the modulus. */
  public Modulus modulus() {
    return modulus;
  }

  /** Returns the length of the longest exponent. */
  public int exponentBits() {
    return exponentBits;
  }

  /**
   * Returns {@code base^exponent}, reduced. If that may be a short secret, use {@link #powResidue}.
   */
  public BigInteger pow(BigInteger exponent) {
    return power(Operand.of(exponent), Form.NUMBER).toBigInteger();
  }

  /** Returns {@code base^exponent} in working form. */
  public Residue powResidue(BigInteger exponent) {
    return new Residue(modulus, power(Operand.of(exponent), Form.WORKING));
  }

  /**
   * The same for an exponent in big-endian bytes with no sign bit, which may have leading zeros.
   */
  public Residue powResidue(byte[] exponent) {
    return new Residue(modulus, power(Operand.of(exponent), Form.WORKING));
  }

  /**
   * Returns the power for each exponent. Errors name the index, and a null or a long exponent fails
   * the call before any work starts.
   *
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public List<BigInteger> powAll(List<? extends BigInteger> exponents) {
    List<BigInteger> jobs = Jobs.checkedCopy(exponents);
    for (int i = 0; i < jobs.size(); i++) {
      if (!Operand.of(jobs.get(i)).isBelowBit(exponentBits)) {
        throw tooLong("Job " + i + ": ");
      }
    }
    BigInteger[] results = new BigInteger[jobs.size()];
    for (int i = 0; i < results.length; i++) {
      Jobs.checkInterrupt();
      try {
        results[i] = pow(jobs.get(i));
      } catch (ArithmeticException e) {
        throw new JobException(i, String.valueOf(e.getMessage()));
      }
    }
    return Jobs.results(results);
  }

  private Operand power(Operand exponent, Form form) {
    if (!exponent.isBelowBit(exponentBits)) {
      throw tooLong("");
    }
    Operand power = table.pow(exponent.abs(), form);
    return exponent.isNegative() ? modulus.ring().apply(Operation.INVERT, power, form) : power;
  }

  private IllegalArgumentException tooLong(String place) {
    return new IllegalArgumentException(
        place
            + "The exponent is longer than the "
            + exponentBits
            + " bits that this base was prepared for");
  }
}
