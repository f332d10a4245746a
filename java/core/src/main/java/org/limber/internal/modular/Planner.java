package org.limber.internal.modular;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;

/**
 * Computes products of powers on the calling thread. Those with the same ring and the same secrecy
 * are a family, and share one {@link Plan}. An interrupt ends a computation as in {@link
 * Jobs#checkInterrupt}.
 */
public final class Planner {
  private record Family(Ring ring, boolean secret) {}

  private Planner() {}

  /**
   * Returns the least residue of each product.
   *
   * @throws JobException for the first product in which a negative power has no inverse
   */
  public static Operand[] values(List<PowerProduct> products) {
    try {
      return run(products, false);
    } catch (ArithmeticException e) {
      checkInverses(products);
      throw e;
    }
  }

  /**
   * Returns the least residue of one product.
   *
   * @throws JobException for the first term that is a negative power with no inverse
   */
  public static Operand value(PowerProduct product) {
    return value(product, false);
  }

  /** The same. With {@code secretInversion}, even a public product inverts in constant time. */
  public static Operand value(PowerProduct product, boolean secretInversion) {
    try {
      return run(List.of(product), secretInversion)[0];
    } catch (ArithmeticException e) {
      checkInverses(product.terms().size(), i -> product.slice(i, i + 1));
      throw e;
    }
  }

  /** Throws what {@link #values} would for a missing inverse, and computes no power. */
  public static void checkInverses(List<PowerProduct> products) {
    checkInverses(products.size(), products::get);
  }

  /** Returns the indices of the products in each family. */
  public static Collection<List<Integer>> families(List<PowerProduct> products) {
    Map<Family, List<Integer>> families = new LinkedHashMap<>();
    for (int i = 0; i < products.size(); i++) {
      Family family = new Family(products.get(i).ring(), products.get(i).secret());
      families.computeIfAbsent(family, key -> new ArrayList<>()).add(i);
    }
    return families.values();
  }

  /**
   * Returns the same products, with a table for each base that recurs often enough in the public
   * ones. Call it on a whole batch, before that is cut up.
   */
  public static List<PowerProduct> withTables(List<PowerProduct> products) {
    List<PowerProduct> result = new ArrayList<>(products);
    for (List<Integer> places : families(products)) {
      PowerProduct first = products.get(places.get(0));
      if (!first.secret() && first.ring() instanceof NativeRing) {
        IdentityHashMap<Object, Recurrence> bases = Recurrence.in(at(products, places));
        bases.values().removeIf(base -> !base.repaysATable());
        IdentityHashMap<Object, FixedTable> tables = new IdentityHashMap<>();
        for (int i = 0; i < places.size() && !bases.isEmpty(); i++) {
          int place = places.get(i);
          result.set(place, withTables(products.get(place), bases, tables));
        }
      }
    }
    return result;
  }

  private static PowerProduct withTables(
      PowerProduct product,
      IdentityHashMap<Object, Recurrence> bases,
      IdentityHashMap<Object, FixedTable> tables) {
    if (product.terms().size() > Recurrence.MOST_TERMS) {
      return product;
    }
    List<Term> terms = new ArrayList<>(product.terms().size());
    for (Term term : product.terms()) {
      Recurrence base = bases.get(term.identity());
      if (base == null) {
        terms.add(term);
      } else {
        FixedTable table =
            tables.computeIfAbsent(
                term.identity(),
                identity -> new FixedTable(product.ring(), term.base(), (int) base.longest()));
        terms.add(Term.of(table, term.exponent()));
      }
    }
    return new PowerProduct(product.ring(), false, terms);
  }

  private static Operand[] run(List<PowerProduct> products, boolean secretInversion) {
    if (isOneFamily(products)) {
      return runFamily(products, secretInversion);
    }
    Operand[] results = new Operand[products.size()];
    for (List<Integer> places : families(products)) {
      Operand[] values = runFamily(at(products, places), secretInversion);
      for (int i = 0; i < values.length; i++) {
        results[places.get(i)] = values[i];
      }
    }
    return results;
  }

  private static Operand[] runFamily(List<PowerProduct> products, boolean secretInversion) {
    if (products.get(0).ring() instanceof NativeRing ring) {
      boolean secret = products.get(0).secret();
      return new Plan(ring, secret, products).run(secret || secretInversion);
    }
    return products.stream().map(Planner::oneByOne).toArray(Operand[]::new);
  }

  private static Operand oneByOne(PowerProduct product) {
    Ring ring = product.ring();
    Operand value = null;
    for (Term term : product.terms()) {
      Jobs.checkInterrupt();
      Operand power = ring.apply(Operation.POW, term.base(), term.exponent(), Form.NUMBER);
      value = value == null ? power : ring.apply(Operation.MULTIPLY, value, power, Form.NUMBER);
    }
    return value != null ? value : ring.one();
  }

  private static boolean isOneFamily(List<PowerProduct> products) {
    for (PowerProduct product : products) {
      PowerProduct first = products.get(0);
      if (!product.ring().equals(first.ring()) || product.secret() != first.secret()) {
        return false;
      }
    }
    return !products.isEmpty();
  }

  private static List<PowerProduct> at(List<PowerProduct> products, List<Integer> places) {
    return places.stream().map(products::get).toList();
  }

  /** A shared inversion does not tell which base it failed on, so this tries each. */
  private static void checkInverses(int count, IntFunction<PowerProduct> jobs) {
    for (int i = 0; i < count; i++) {
      PowerProduct job = jobs.apply(i);
      for (Term term : job.terms()) {
        if (term.exponent().isNegative()) {
          Inverses.check(job.ring(), term.base(), i);
        }
      }
    }
  }
}
