package org.limber;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.modular.SquareRoot;

/**
 * A value in the working form of a {@link Modulus}, for chains of operations. It is immutable and
 * thread-safe.
 *
 * <p>It has the modulus's timing promise. Unlike a {@code BigInteger} it also has a fixed length,
 * so it can hold a secret that may be short, such as {@code g^vote}.
 *
 * <p>An operation on residues of moduli that differ throws {@link IllegalArgumentException}.
 */
public final class Residue {
  private final Modulus modulus;
  private final Operand value;

  Residue(Modulus modulus, Operand value) {
    this.modulus = modulus;
    this.value = value;
  }

  /** Returns the modulus. */
  public Modulus modulus() {
    return modulus;
  }

  /** Returns {@code this + other}. */
  public Residue add(Residue other) {
    return apply(Operation.ADD, other);
  }

  /** Returns {@code this - other}. */
  public Residue subtract(Residue other) {
    return apply(Operation.SUBTRACT, other);
  }

  /** Returns {@code -this}. */
  public Residue negate() {
    return apply(Operation.NEGATE, this);
  }

  /** Returns {@code this * other}. */
  public Residue multiply(Residue other) {
    return apply(Operation.MULTIPLY, other);
  }

  /** Returns {@code this * this}. */
  public Residue square() {
    return apply(Operation.SQUARE, this);
  }

  /**
   * Returns {@code 1 / this}.
   *
   * @throws ArithmeticException if there is no inverse
   */
  public Residue inverse() {
    return apply(Operation.INVERT, this);
  }

  /** Returns the smaller square root, as {@link Modulus#sqrt} does, with no timing promise. */
  public Residue sqrt() {
    return new Residue(modulus, new SquareRoot(modulus.ring(), modulus.value()).of(value));
  }

  /**
   * Returns {@code this^exponent}.
   *
   * @throws ArithmeticException if the exponent is negative and there is no inverse
   */
  public Residue pow(BigInteger exponent) {
    return power(Operation.POW, Operand.of(exponent));
  }

  /**
   * Raises this to an exponent in big-endian bytes with no sign bit. The time shows how many bytes
   * there are, but not how many of them are leading zeros.
   */
  public Residue pow(byte[] exponent) {
    return power(Operation.POW, Operand.of(exponent));
  }

  /** As {@link #pow(BigInteger)}, but faster, in a time that depends on the exponent. */
  public Residue powPublic(BigInteger exponent) {
    return power(Operation.POW_PUBLIC, Operand.of(exponent));
  }

  /** Returns whether this is the residue of 0. */
  public boolean isZero() {
    return number().isZero();
  }

  /** Returns the least residue. A {@code BigInteger} shows its length: see {@link #toBytes}. */
  public BigInteger toBigInteger() {
    return number().toBigInteger();
  }

  /** Returns the least residue as {@link Modulus#byteLength} big-endian bytes. */
  public byte[] toBytes() {
    return number().toBytes(modulus.byteLength());
  }

  /** Residues are equal if their moduli and values are. Only the answer is public. */
  @Override
  @SuppressWarnings("exports") // Callers need not have JSpecify.
  public boolean equals(@Nullable Object other) {
    return other instanceof Residue that
        && modulus.equals(that.modulus)
        && modulus.ring().apply(Operation.COMPARE, value, that.value, Form.NUMBER).isZero();
  }

  /** Depends on the value, so a hash table of residues shows something about them. */
  @Override
  public int hashCode() {
    return Arrays.hashCode(toBytes());
  }

  /** Does not show the value, which may be a secret. */
  @Override
  public String toString() {
    return "Residue[" + modulus + "]";
  }

  /** Returns the value, after checking that it belongs to this modulus. */
  Operand valueUnder(Modulus expected) {
    if (!modulus.equals(expected)) {
      throw new IllegalArgumentException(
          "The residue belongs to a different modulus: " + modulus + " is not this " + expected);
    }
    return value;
  }

  private Operand number() {
    return modulus.ring().apply(Operation.REDUCE, value, Form.NUMBER);
  }

  private Residue apply(Operation operation, Residue other) {
    return new Residue(
        modulus, modulus.ring().apply(operation, value, other.valueUnder(modulus), Form.WORKING));
  }

  private Residue power(Operation operation, Operand exponent) {
    return new Residue(modulus, modulus.power(operation, value, exponent, Form.WORKING));
  }
}
