package org.limber.internal.modular;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.limber.internal.modular.ListCall.Kind;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.Costs;

/**
 * Computes a list of products under one native ring, and is then used up. It takes them apart, so
 * that like work from different products fills the lanes:
 *
 * <ol>
 *   <li>the powers from each table;
 *   <li>in public products, the powers of each base that recurs, which share its squarings;
 *   <li>one inversion for all negative exponents: of the powers so far, and of the other bases;
 *   <li>the rest of each product, as one product of powers, or as a few if it is very long.
 * </ol>
 *
 * <p>For secret products, all of this depends only on lengths, signs and tables.
 */
final class Plan {
  /**
   * The rest of a product is cut where its powers, one by one, would cost this much. Together they
   * take a fraction of that, which bounds the wait for an interrupt.
   */
  private static final long REST_CYCLES = 1L << 31;

  /** It is cut only after a multiple of this many terms, which fills the lanes. */
  private static final int TERMS_A_SET = 8;

  /** A term that was taken out of the product with this index. */
  private record Power(int product, Term term) {}

  /** Terms that stay together. The cost is that of their powers one by one. */
  private record Rest(int product, List<Term> terms, long cycles) {}

  private final NativeRing ring;
  private final boolean secret;
  private final int modulusWords;

  /** Each product's value so far, or null before its first factor. */
  private final Operand[] values;

  private final IdentityHashMap<Object, List<Power>> takenOut = new IdentityHashMap<>(2);
  private final List<List<Power>> fromTables = new ArrayList<>();
  private final List<List<Power>> sharing = new ArrayList<>();
  private final List<Rest> rests = new ArrayList<>();

  // What waits for the inversion: first finished powers, then bases. For each of the powers,
  // toDivide has the index of its product.
  private final List<Operand> toInvert = new ArrayList<>();
  private final List<Integer> toDivide = new ArrayList<>();

  Plan(NativeRing ring, boolean secret, List<PowerProduct> products) {
    this.ring = ring;
    this.secret = secret;
    modulusWords = Costs.words(ring.modulus());
    values = new Operand[products.size()];
    IdentityHashMap<Object, Recurrence> bases =
        secret || products.size() == 1 ? null : Recurrence.in(products);
    for (int i = 0; i < values.length; i++) {
      List<Term> terms = products.get(i).terms();
      takeApart(i, terms, terms.size() > Recurrence.MOST_TERMS ? null : bases);
    }
  }

  /**
   * Returns the least residue of each product.
   *
   * @param secretInversion whether the inversion must take constant time, which is slower
   * @throws ArithmeticException if an inverse is missing
   */
  Operand[] run(boolean secretInversion) {
    fromTables.forEach(this::runTable);
    if (!sharing.isEmpty()) {
      runSharing();
    }
    rests.sort(
        Comparator.comparingInt((Rest rest) -> -rest.terms.size())
            .thenComparingLong(rest -> -rest.cycles));
    Iterator<Operand> invertedBases = invert(secretInversion);
    if (!rests.isEmpty()) {
      runRests(invertedBases);
    }
    for (int i = 0; i < values.length; i++) {
      if (values[i] == null) {
        values[i] = ring.one();
      }
    }
    return values;
  }

  private void takeApart(
      int product, List<Term> terms, @Nullable IdentityHashMap<Object, Recurrence> bases) {
    List<Term> rest = new ArrayList<>(Math.min(terms.size(), TERMS_A_SET));
    long cycles = 0;
    long words = 0;
    for (Term term : terms) {
      Recurrence base = bases == null ? null : bases.get(term.identity());
      if (term.table() != null) {
        takeOut(term.table(), fromTables).add(new Power(product, term));
      } else if (base != null && base.repaysSharing()) {
        takeOut(term.identity(), sharing).add(new Power(product, term));
      } else {
        rest.add(term);
        cycles += term.cycles(modulusWords);
        words += (long) term.base().words.length + term.exponent().words.length + modulusWords;
        if ((cycles >= REST_CYCLES || words >= ListCall.PIECE_WORDS)
            && rest.size() % TERMS_A_SET == 0) {
          rests.add(new Rest(product, rest, cycles));
          rest = new ArrayList<>();
          cycles = 0;
          words = 0;
        }
      }
    }
    if (!rest.isEmpty()) {
      rests.add(new Rest(product, rest, cycles));
    }
  }

  /** Returns the powers of a base, which join the stage when the base is first met. */
  private List<Power> takeOut(Object base, List<List<Power>> stage) {
    List<Power> powers = takenOut.get(base);
    if (powers == null) {
      powers = new ArrayList<>();
      takenOut.put(base, powers);
      stage.add(powers);
    }
    return powers;
  }

  private void runTable(List<Power> powers) {
    List<Operand> exponents = new ArrayList<>(powers.size());
    for (Power power : powers) {
      exponents.add(power.term.exponent());
    }
    FixedTable table = Objects.requireNonNull(powers.get(0).term.table());
    include(powers, table.powAll(exponents, secret).iterator());
  }

  private void runSharing() {
    sharing.sort(
        Comparator.comparingInt((List<Power> powers) -> -longestWords(powers))
            .thenComparingInt(powers -> -powers.size()));
    ListCall call = new ListCall(ring, Kind.SHARED_POWERS);
    for (List<Power> powers : sharing) {
      call.addCount(powers.size());
      call.add(powers.get(0).term.base());
      long cycles = 0;
      for (Power power : powers) {
        call.add(power.term.exponent());
        cycles += power.term.cycles(modulusWords);
      }
      call.endJob(powers.size(), cycles / 2);
    }
    Iterator<Operand> results = call.finish().iterator();
    sharing.forEach(powers -> include(powers, results));
  }

  private static int longestWords(List<Power> powers) {
    int longest = 0;
    for (Power power : powers) {
      longest = Math.max(longest, power.term.exponent().words.length);
    }
    return longest;
  }

  /** Takes each power's result, which is for the magnitude of its exponent. */
  private void include(List<Power> powers, Iterator<Operand> results) {
    for (Power power : powers) {
      if (power.term.exponent().isNegative()) {
        toInvert.add(results.next());
        toDivide.add(power.product);
      } else {
        multiply(power.product, results.next());
      }
    }
  }

  /**
   * Divides by the finished powers whose exponents were negative. Returns the inverse of each base
   * in the rests that has a negative exponent, in order.
   */
  private Iterator<Operand> invert(boolean secretInversion) {
    for (Rest rest : rests) {
      for (Term term : rest.terms) {
        if (term.exponent().isNegative()) {
          toInvert.add(term.base());
        }
      }
    }
    Iterator<Operand> inverses =
        (toInvert.isEmpty() ? toInvert : Inverses.together(ring, toInvert, secretInversion))
            .iterator();
    for (int product : toDivide) {
      multiply(product, inverses.next());
    }
    return inverses;
  }

  private void runRests(Iterator<Operand> invertedBases) {
    ListCall call = new ListCall(ring, secret ? Kind.SECRET_PRODUCTS : Kind.PUBLIC_PRODUCTS);
    for (Rest rest : rests) {
      call.addCount(rest.terms.size());
      for (Term term : rest.terms) {
        call.add(term.exponent().isNegative() ? invertedBases.next() : term.base());
      }
      for (Term term : rest.terms) {
        call.add(term.exponent());
      }
      call.endJob(1, rest.cycles);
    }
    List<Operand> results = call.finish();
    for (int i = 0; i < results.size(); i++) {
      multiply(rests.get(i).product, results.get(i));
    }
  }

  private void multiply(int product, Operand factor) {
    Operand value = values[product];
    values[product] =
        value == null ? factor : ring.apply(Operation.MULTIPLY, value, factor, Form.NUMBER);
  }
}
