package org.limber.internal.modular;

import java.util.List;
import org.limber.internal.work.Costs;

/**
 * A product of powers that is not yet computed: the value behind the public {@code Product}.
 *
 * @param ring the modulus
 * @param secret whether the exponents are secret
 * @param terms a list with random access, which nobody changes
 */
public record PowerProduct(Ring ring, boolean secret, List<Term> terms) {
  /** Returns the cost of its powers one by one, as {@link Costs} counts it. */
  public long cycles() {
    int modulusWords = Costs.words(ring.modulus());
    long cycles = Costs.power(0, 0, modulusWords);
    for (Term term : terms) {
      cycles += term.cycles(modulusWords);
    }
    return cycles;
  }

  /** Returns whether it may share work with other products that have one of its bases. */
  public boolean sharesBases() {
    return !secret && terms.size() <= Recurrence.MOST_TERMS;
  }

  /** Returns the product of the terms from one index up to another. */
  public PowerProduct slice(int from, int to) {
    return new PowerProduct(ring, secret, terms.subList(from, to));
  }
}
