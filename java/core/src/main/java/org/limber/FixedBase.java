package org.limber;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.modular.FixedTable;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.PowerLists;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.modular.Term;
import org.limber.internal.work.Jobs;

/**
 * The powers of one base, from {@link Modulus#fixedBase}. It is immutable and thread-safe, and
 * needs no closing.
 *
 * <p>It has the modulus's timing promise. Each exponent is padded to {@link #exponentBits}, and
 * each power but {@link #powPublic} reads the whole table.
 *
 * <p>Every method throws {@link IllegalArgumentException} for an exponent whose magnitude is longer
 * than that, and {@link ArithmeticException} for a negative one if the base has no inverse.
 */
public final class FixedBase {
  /** The longest exponents that a table can serve. */
  public static final int MOST_EXPONENT_BITS = FixedTable.MOST_EXPONENT_BITS;

  private final Modulus modulus;
  private final FixedTable table;

  FixedBase(Modulus modulus, Operand base, int exponentBits) {
    if (exponentBits < 1 || exponentBits > MOST_EXPONENT_BITS) {
      throw new IllegalArgumentException(
          "exponentBits must be from 1 to " + MOST_EXPONENT_BITS + ", not " + exponentBits);
    }
    this.modulus = modulus;
    table = new FixedTable(modulus.ring(), base, exponentBits);
    table.prepare();
  }

  /** Returns the modulus. */
  public Modulus modulus() {
    return modulus;
  }

  /** Returns the length of the longest exponent. */
  public int exponentBits() {
    return table.exponentBits();
  }

  /**
   * Returns {@code base^exponent}, reduced. If that may be a short secret, use {@link #powResidue}.
   */
  public BigInteger pow(BigInteger exponent) {
    return power(Operand.of(exponent), true, Form.NUMBER).toBigInteger();
  }

  /** As {@link #pow}, but faster, in a time that depends on the exponent. */
  public BigInteger powPublic(BigInteger exponent) {
    return power(Operand.of(exponent), false, Form.NUMBER).toBigInteger();
  }

  /** Returns {@code base^exponent} in working form. */
  public Residue powResidue(BigInteger exponent) {
    return new Residue(modulus, power(Operand.of(exponent), true, Form.WORKING));
  }

  /**
   * The same for an exponent in big-endian bytes with no sign bit, which may have leading zeros.
   */
  public Residue powResidue(byte[] exponent) {
    return new Residue(modulus, power(Operand.of(exponent), true, Form.WORKING));
  }

  /**
   * Returns the power for each exponent, several at once where the back end has lanes. Errors name
   * the index, and a null or a long exponent fails the call before any work starts.
   *
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public List<BigInteger> powAll(List<? extends BigInteger> exponents) {
    List<Term> powers = new ArrayList<>(exponents.size());
    for (BigInteger number : Jobs.checkedCopy(exponents)) {
      Operand exponent = Operand.of(number);
      if (!exponent.isBelowBit(exponentBits())) {
        throw new IllegalArgumentException(Jobs.message(powers.size(), tooLong()));
      }
      powers.add(Term.of(table, exponent));
    }
    return PowerLists.each(table.ring(), powers);
  }

  /** Returns a power for a {@link Product}. */
  Term term(BigInteger exponent) {
    return Term.of(table, checked(Operand.of(exponent)));
  }

  private Operand power(Operand exponent, boolean secret, Form form) {
    Operand power = table.pow(checked(exponent).abs(), secret, form);
    return exponent.isNegative() ? modulus.ring().apply(Operation.INVERT, power, form) : power;
  }

  private Operand checked(Operand exponent) {
    if (!exponent.isBelowBit(exponentBits())) {
      throw new IllegalArgumentException(tooLong());
    }
    return exponent;
  }

  private String tooLong() {
    return "The exponent is longer than the "
        + exponentBits()
        + " bits that this base was prepared for";
  }
}
