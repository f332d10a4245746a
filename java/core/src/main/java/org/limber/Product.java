package org.limber;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Planner;
import org.limber.internal.modular.PowerProduct;
import org.limber.internal.modular.Ring;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.modular.Term;

/**
 * A product of powers under one modulus, not yet computed. It is immutable and thread-safe: {@code
 * times} returns a longer product, in the same time however long this one is.
 *
 * <pre>{@code
 * BigInteger a = p.publicProduct().times(g, v).times(alpha, c).value();
 * }</pre>
 *
 * <p>The powers of a product share their work. Give many products to {@code Engine.productAll}, and
 * they share work with each other too.
 *
 * <p><b>Timing.</b> A product from {@link Modulus#product} has the timing promise of {@link
 * Modulus}. Its time and addresses depend only on lengths, on signs, and on which {@link
 * FixedBase}, if any, each term uses. They do not show which other bases are the same object. In a
 * product from {@link Modulus#publicProduct} they also depend on that and on the exponents, and a
 * negative exponent shows its base and the modulus.
 */
public final class Product {
  private final Modulus modulus;
  private final Ring ring;
  private final boolean secret;
  private final int size;

  // Both are null in the empty product.
  private final @Nullable Product before;
  private final @Nullable Term last;

  /** The empty product. */
  Product(Modulus modulus, Ring ring, boolean secret) {
    this.modulus = modulus;
    this.ring = ring;
    this.secret = secret;
    size = 0;
    before = null;
    last = null;
  }

  private Product(Product before, Term last) {
    modulus = before.modulus;
    ring = before.ring;
    secret = before.secret;
    size = Math.incrementExact(before.size);
    this.before = before;
    this.last = last;
  }

  /** Returns the modulus. */
  public Modulus modulus() {
    return modulus;
  }

  /** Returns this times {@code base^exponent}. Both may have any sign and length. */
  public Product times(BigInteger base, BigInteger exponent) {
    return new Product(this, Term.of(base, exponent));
  }

  /**
   * The same for a residue, whose leading zeros stay secret.
   *
   * @throws IllegalArgumentException if the base belongs to a different modulus
   */
  public Product times(Residue base, BigInteger exponent) {
    Operand number = ring.apply(Operation.REDUCE, base.valueUnder(modulus), Form.NUMBER);
    return new Product(this, new Term(number, Operand.of(exponent), base, null));
  }

  /**
   * The same for a prepared base.
   *
   * @throws IllegalArgumentException if the base belongs to a different modulus, or was prepared
   *     for shorter exponents
   */
  public Product times(FixedBase base, BigInteger exponent) {
    if (!modulus.equals(base.modulus())) {
      throw new IllegalArgumentException(
          "The fixed base belongs to a different modulus: "
              + base.modulus()
              + " is not this "
              + modulus);
    }
    return new Product(this, base.term(exponent));
  }

  /**
   * Computes the least residue, on the calling thread. The empty product is 1, reduced.
   *
   * @throws ArithmeticException naming the term's index, if a base with a negative exponent has no
   *     inverse
   * @throws CancellationException if the thread is interrupted
   */
  public BigInteger value() {
    return Planner.value(unwrap()).toBigInteger();
  }

  /** As {@link #value}, but in working form, so that the result's length stays secret. */
  public Residue residue() {
    return new Residue(
        modulus, ring.apply(Operation.REDUCE, Planner.value(unwrap()), Form.WORKING));
  }

  /** Shows no base and no exponent. */
  @Override
  public String toString() {
    return "Product[" + size + (secret ? " secret" : " public") + " powers, " + modulus + "]";
  }

  /** Returns the terms as the planner and the engines take them. */
  PowerProduct unwrap() {
    Term[] terms = new Term[size];
    for (Product at = this; at.before != null; at = at.before) {
      terms[at.size - 1] = Objects.requireNonNull(at.last);
    }
    return new PowerProduct(ring, secret, Arrays.asList(terms));
  }
}
