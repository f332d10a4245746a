package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.Costs;
import org.limber.internal.work.Jobs;

/**
 * The public methods on lists of powers, as uses of the {@link Planner}. Powers that are too few or
 * too short to repay a plan run in a plain loop. That choice depends only on lengths and signs.
 */
public final class PowerLists {
  // What lanes need in order to win, in 32-bit words: of all exponents, of all moduli, and as the
  // product of one exponent's length and the modulus's.
  private static final int LEAST_EXPONENT_WORDS = 8;
  private static final int LEAST_MODULUS_WORDS = 20;
  private static final int LEAST_POWER_WORDS = 8;

  private PowerLists() {}

  /** Returns the terms of two lists from a user, after checking them. */
  public static List<Term> terms(
      List<? extends BigInteger> bases, List<? extends BigInteger> exponents) {
    List<BigInteger> baseCopy = Jobs.checkedCopy(bases);
    List<BigInteger> exponentCopy = Jobs.checkedCopy(exponents);
    Jobs.checkPaired(baseCopy, exponentCopy);
    List<Term> terms = new ArrayList<>(baseCopy.size());
    for (int i = 0; i < baseCopy.size(); i++) {
      terms.add(Term.of(baseCopy.get(i), exponentCopy.get(i)));
    }
    return terms;
  }

  /** Returns each power, with secret exponents. Needs terms with one table, or with none. */
  public static List<BigInteger> each(Ring ring, List<Term> terms) {
    int count = terms.size();
    long exponentWords = 0;
    boolean negative = false;
    for (Term term : terms) {
      exponentWords += term.exponent().words.length;
      negative |= term.exponent().isNegative();
    }
    FixedTable table = count == 0 ? null : terms.get(0).table();
    if (negative
        || (table != null ? table.gainsFromAList(count) : fillsLanes(ring, count, exponentWords))) {
      List<PowerProduct> products = new ArrayList<>(count);
      for (Term term : terms) {
        products.add(new PowerProduct(ring, true, List.of(term)));
      }
      return Operand.toBigIntegers(Planner.values(products));
    }
    BigInteger[] powers = new BigInteger[count];
    for (int i = 0; i < count; i++) {
      Jobs.checkInterrupt();
      Term term = terms.get(i);
      Operand power =
          table != null
              ? table.pow(term.exponent(), true, Form.NUMBER)
              : ring.apply(Operation.POW, term.base(), term.exponent(), Form.NUMBER);
      powers[i] = power.toBigInteger();
    }
    return Jobs.results(powers);
  }

  private static boolean fillsLanes(Ring ring, int count, long exponentWords) {
    if (count < 2 || exponentWords < LEAST_EXPONENT_WORDS) {
      return false;
    }
    int words = Costs.words(ring.modulus());
    return Powers.lanes(words) > 1
        && (long) count * words >= LEAST_MODULUS_WORDS
        && exponentWords * words >= (long) LEAST_POWER_WORDS * count;
  }
}
