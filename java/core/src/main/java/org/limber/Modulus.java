package org.limber;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Plain;
import org.limber.internal.load.Startup;
import org.limber.internal.modular.Inverses;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Planner;
import org.limber.internal.modular.PowerLists;
import org.limber.internal.modular.PowerProduct;
import org.limber.internal.modular.Ring;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.Costs;
import org.limber.internal.work.Jobs;

/**
 * A modulus whose set-up is paid once. It is immutable and thread-safe, and needs no closing.
 *
 * <p>Operands may have any sign and length, and results are from 0 to the modulus minus 1. For a
 * chain of operations, {@link #residue} saves the conversions between them.
 *
 * <p><b>Timing.</b> If the modulus is odd and has at most 16,384 bits, no branch or address depends
 * on it, on an operand or on an exponent, except in {@link #sqrt} and {@link #hashCode}, and as the
 * methods with {@code public} in their names say. Only signs and lengths in 32-bit words are
 * public, those of results included, and whether the modulus is a perfect square; 0 counts as one
 * word. Rather than give up that promise, every operation under such a modulus but the public
 * products throws {@link IllegalStateException} when native code is not in use. Other moduli have
 * no timing promise.
 *
 * <p>Methods that take lists run on the calling thread. They throw {@link NullPointerException} for
 * a null entry, naming its index, and {@link CancellationException} if the thread is interrupted.
 */
public final class Modulus {
  private static final int SPARE_RANDOM_BYTES = 16;

  private final BigInteger value;
  private final Ring ring;
  private final boolean exposed;

  private Modulus(BigInteger value) {
    this.value = value;
    ring = Ring.of(value);
    exposed = !Startup.STARTED && Ring.hasTimingPromise(value);
  }

  /**
   * Prepares a modulus.
   *
   * @throws ArithmeticException if it is not positive
   */
  public static Modulus of(BigInteger modulus) {
    BigInteger value = Plain.of(modulus);
    if (value.signum() <= 0) {
      throw new ArithmeticException("BigInteger: modulus not positive");
    }
    return new Modulus(value);
  }

  /** Returns the modulus as a number. */
  public BigInteger value() {
    return value;
  }

  /** Returns the length of the modulus in bytes, which is that of {@link Residue#toBytes}. */
  public int byteLength() {
    return (value.bitLength() - 1) / Byte.SIZE + 1;
  }

  /** Returns a in working form. */
  public Residue residue(BigInteger a) {
    return residue(Operand.of(a));
  }

  /**
   * Returns the residue of big-endian bytes with no sign bit. The time shows how many bytes there
   * are, but not how many of them are leading zeros.
   */
  public Residue residue(byte[] bytes) {
    return residue(Operand.of(bytes));
  }

  private Residue residue(Operand a) {
    return new Residue(this, ring().apply(Operation.REDUCE, a, Form.WORKING));
  }

  /** Returns the residue of 0. */
  public Residue zero() {
    return residue(BigInteger.ZERO);
  }

  /** Returns the residue of 1. */
  public Residue one() {
    return residue(BigInteger.ONE);
  }

  /** Returns the least residue of a. */
  public BigInteger reduce(BigInteger a) {
    return apply(Operation.REDUCE, a, a);
  }

  /** Returns {@code a + b}, reduced. */
  public BigInteger add(BigInteger a, BigInteger b) {
    return apply(Operation.ADD, a, b);
  }

  /** Returns {@code a - b}, reduced. */
  public BigInteger subtract(BigInteger a, BigInteger b) {
    return apply(Operation.SUBTRACT, a, b);
  }

  /** Returns {@code a * b}, reduced. */
  public BigInteger multiply(BigInteger a, BigInteger b) {
    return apply(Operation.MULTIPLY, a, b);
  }

  /** Returns {@code a * a}, reduced. */
  public BigInteger square(BigInteger a) {
    return multiply(a, a);
  }

  /**
   * Returns {@code 1 / a}, reduced.
   *
   * @throws ArithmeticException if a has no inverse
   */
  public BigInteger inverse(BigInteger a) {
    return apply(Operation.INVERT, a, a);
  }

  /**
   * Returns the inverse of each number, for the price of one inverse and three products a number.
   *
   * @throws ArithmeticException naming the index of the first that has no inverse
   */
  public List<BigInteger> inverseAll(List<? extends BigInteger> numbers) {
    List<Operand> operands = Jobs.checkedCopy(numbers).stream().map(Operand::of).toList();
    return Operand.toBigIntegers(Inverses.all(ring(), operands));
  }

  /**
   * Returns a random number from 0 to the modulus minus 1. It is uniform but for a bias below
   * 2^-128, and always takes the same number of random bytes.
   */
  public BigInteger random(SecureRandom random) {
    byte[] bytes = new byte[Costs.words(value) * Integer.BYTES + SPARE_RANDOM_BYTES];
    random.nextBytes(bytes);
    Operand wide = Operand.of(bytes);
    Arrays.fill(bytes, (byte) 0);
    return ring().apply(Operation.REDUCE, wide, Form.NUMBER).toBigInteger();
  }

  /**
   * Returns the smaller square root of a, under a prime modulus. It has no timing promise.
   *
   * @throws ArithmeticException if a is not a square, or if the modulus turns out not to be prime.
   *     A composite modulus may also get a true root, but never a wrong one.
   */
  public BigInteger sqrt(BigInteger a) {
    return residue(a).sqrt().toBigInteger();
  }

  /**
   * Returns {@code base^exponent}, reduced.
   *
   * @throws ArithmeticException if the exponent is negative and the base has no inverse
   */
  public BigInteger pow(BigInteger base, BigInteger exponent) {
    return power(Operation.POW, Operand.of(base), Operand.of(exponent), Form.NUMBER).toBigInteger();
  }

  /**
   * Raises each base to one exponent, several at once where the back end has lanes.
   *
   * @throws ArithmeticException naming the index, as {@link #pow} does
   */
  public List<BigInteger> powAll(List<? extends BigInteger> bases, BigInteger exponent) {
    return powAll(
        bases, Collections.nCopies(bases.size(), Objects.requireNonNull(exponent, "exponent")));
  }

  /**
   * Raises each base to its own exponent, several at once where the back end has lanes.
   *
   * @throws IllegalArgumentException if the lists differ in length
   * @throws ArithmeticException naming the index, as {@link #pow} does
   */
  public List<BigInteger> powAll(
      List<? extends BigInteger> bases, List<? extends BigInteger> exponents) {
    return PowerLists.each(ring(), PowerLists.terms(bases, exponents));
  }

  /**
   * Prepares the powers of one base, in a table of at most 16 MiB. Building it costs a few
   * exponentiations. A base that serves many batches or public exponents later gets up to three
   * more such tables.
   *
   * @throws IllegalArgumentException unless exponentBits is from 1 to {@link
   *     FixedBase#MOST_EXPONENT_BITS}
   */
  public FixedBase fixedBase(BigInteger base, int exponentBits) {
    return new FixedBase(this, Operand.of(base), exponentBits);
  }

  /** Returns the empty product, for powers whose exponents are secret. */
  public Product product() {
    return new Product(this, ring(), true);
  }

  /**
   * Returns the empty product, for powers whose exponents are public. It is faster, and {@link
   * Product} says what else its time shows.
   */
  public Product publicProduct() {
    return new Product(this, ring, false);
  }

  /**
   * Returns the product of {@code bases[i]^exponents[i]}, reduced. Empty lists give 1, reduced.
   *
   * @throws IllegalArgumentException if the lists differ in length
   * @throws ArithmeticException naming the index, as {@link #pow} does
   */
  public BigInteger productOfPowers(
      List<? extends BigInteger> bases, List<? extends BigInteger> exponents) {
    return Planner.value(new PowerProduct(ring(), true, PowerLists.terms(bases, exponents)))
        .toBigInteger();
  }

  /** As {@link #productOfPowers}, but faster, in a time that depends on the exponents. */
  public BigInteger productOfPublicPowers(
      List<? extends BigInteger> bases, List<? extends BigInteger> exponents) {
    return Planner.value(new PowerProduct(ring, false, PowerLists.terms(bases, exponents)), true)
        .toBigInteger();
  }

  /** Moduli are equal if their values are. Their residues can then be mixed. */
  @Override
  @SuppressWarnings("exports") // Callers need not have JSpecify.
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Modulus that
            && Operand.of(value).hasSameWords(Operand.of(that.value)));
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  /** Shows only the length, since the modulus may be part of a private key. */
  @Override
  public String toString() {
    return "Modulus[" + value.bitLength() + " bits]";
  }

  /** Returns the ring for operations with a timing promise. */
  Ring ring() {
    if (exposed) {
      throw exposure();
    }
    return ring;
  }

  static IllegalStateException exposure() {
    return new IllegalStateException(
        "Only native code keeps secrets from timing attacks, and it is not in use: "
            + Startup.status().reason().orElse(""));
  }

  Operand power(Operation operation, Operand base, Operand exponent, Form form) {
    if (exponent.isNegative()) {
      return power(operation, ring().apply(Operation.INVERT, base, form), exponent.abs(), form);
    }
    return ring().apply(operation, base, exponent, form);
  }

  private BigInteger apply(Operation operation, BigInteger a, BigInteger b) {
    return ring().apply(operation, Operand.of(a), Operand.of(b), Form.NUMBER).toBigInteger();
  }
}
