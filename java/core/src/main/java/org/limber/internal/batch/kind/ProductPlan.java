package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.JobTooLargeException;
import org.limber.internal.batch.Reporter;
import org.limber.internal.batch.Runner;
import org.limber.internal.batch.Task;
import org.limber.internal.batch.kind.ProductKind.Group;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.OperandBytes;
import org.limber.internal.modular.Planner;
import org.limber.internal.modular.PowerProduct;
import org.limber.internal.modular.Ring;
import org.limber.internal.modular.Term;
import org.limber.internal.work.Costs;
import org.limber.internal.work.JobException;

/**
 * Turns a user's products into jobs, and the jobs' results into the products' values.
 *
 * <p>A public base that recurs often gets a table, and then ties nothing together. Products that
 * still share one become one job, so that they can share its squarings. A product that is too long
 * for one job, or for one thread's share of the work, becomes several slices. For secret products,
 * all of this depends only on lengths.
 */
public final class ProductPlan {
  /** With fewer terms, a slice would spend too much on squarings of its own. */
  static final int LEAST_SLICE_TERMS = 32;

  /** The planner cuts a product at about this size anyway, so such slices lose nothing. */
  private static final long SLICE_BYTES = 2 << 20;

  // The limits of a group, which leave room for a set of lanes in a message.
  private static final int GROUP_PRODUCTS = 64;
  private static final long GROUP_BYTES = 128 << 10;

  private static final long TERM_OBJECT_BYTES = 256;

  /** A job, and the index of the user's product for each of its values. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Planned(Group job, int[] indices, long cycles) {}

  private final List<PowerProduct> products;
  private final int threads;
  private final double shareCycles;
  private final List<Planned> jobs = new ArrayList<>();

  private ProductPlan(List<PowerProduct> given, int threads) {
    products = Planner.withTables(given);
    this.threads = threads;
    double cycles = 0;
    for (PowerProduct product : products) {
      cycles += (double) product.cycles();
    }
    shareCycles = cycles / threads;
    for (List<Integer> family : Planner.families(products)) {
      int first = jobs.size();
      addFamily(family);
      // Jobs of one cost are alike, and fill lanes together. The short ones come last.
      jobs.subList(first, jobs.size()).sort(Comparator.comparingLong(job -> -job.cycles));
    }
  }

  /** Returns the value of each product. */
  public static List<BigInteger> run(
      List<PowerProduct> products, Runner runner, Reporter reporter) {
    ProductPlan plan = new ProductPlan(products, runner.threads());
    return plan.values(() -> runner.run(plan.batch(), reporter));
  }

  /** Starts to compute the value of each product. */
  public static Task<BigInteger> start(List<PowerProduct> products, Runner runner) {
    ProductPlan plan = new ProductPlan(products, runner.threads());
    return plan.renumbering(() -> runner.start(plan.batch())).map(plan::values);
  }

  /** Returns roughly the memory that a product and its value take. */
  public static long memory(PowerProduct product) {
    return bytes(product) + TERM_OBJECT_BYTES * product.terms().size();
  }

  /** Returns what a product and its value take in messages. */
  private static long bytes(PowerProduct product) {
    long bytes = valueBytes(product);
    for (Term term : product.terms()) {
      bytes += bytes(term);
    }
    return bytes;
  }

  static long valueBytes(PowerProduct product) {
    return (2L + Costs.words(product.ring().modulus())) * Integer.BYTES;
  }

  private static long bytes(Term term) {
    int base = term.table() == null ? OperandBytes.length(term.base()) : Long.BYTES;
    return (long) Integer.BYTES + base + OperandBytes.length(term.exponent());
  }

  private Batch<Group, List<Operand>> batch() {
    return Batch.sorted(ProductKind.KIND, jobs.stream().map(Planned::job).toList());
  }

  private void addFamily(List<Integer> family) {
    DisjointSets groups = new DisjointSets(family.size(), GROUP_PRODUCTS, GROUP_BYTES);
    IdentityHashMap<Object, Integer> lastUse = new IdentityHashMap<>();
    for (int place = 0; place < family.size(); place++) {
      PowerProduct product = products.get(family.get(place));
      groups.weigh(place, bytes(product));
      for (Term term : product.sharesBases() ? product.terms() : List.<Term>of()) {
        Integer before = term.table() == null ? lastUse.put(term.identity(), place) : null;
        if (before != null) {
          groups.join(before, place);
        }
      }
    }
    for (int[] group : groups.all()) {
      Arrays.setAll(group, i -> family.get(group[i]));
      if (group.length == 1) {
        addSlices(group);
      } else {
        List<PowerProduct> tied = new ArrayList<>(group.length);
        for (int index : group) {
          tied.add(products.get(index));
        }
        add(new Group(tied, group.length, true), group);
      }
    }
  }

  /** Adds the one product that has this index, in slices of about equal size if need be. */
  private void addSlices(int[] index) {
    PowerProduct product = products.get(index[0]);
    List<Term> terms = product.terms();
    long bytes = bytes(product);
    long slices = (bytes - 1) / SLICE_BYTES + 1;
    if (terms.size() >= 2 * LEAST_SLICE_TERMS && (double) product.cycles() > shareCycles) {
      long forAllThreads = (slices + threads - 1) / threads * threads;
      slices = Math.max(slices, Math.min(forAllThreads, terms.size() / LEAST_SLICE_TERMS));
    }
    int from = 0;
    long size = 0;
    for (int to = 1; slices > 1 && to < terms.size(); to++) {
      size += bytes(terms.get(to - 1));
      if (size >= bytes / slices) {
        add(new Group(List.of(product.slice(from, to)), 0, false), index);
        from = to;
        size = 0;
      }
    }
    PowerProduct last = from == 0 ? product : product.slice(from, terms.size());
    add(new Group(List.of(last), 1, from == 0 && !product.secret()), index);
  }

  private void add(Group job, int[] indices) {
    jobs.add(new Planned(job, indices, ProductKind.KIND.cycles(job)));
  }

  private List<BigInteger> values(Supplier<List<List<Operand>>> work) {
    List<List<Operand>> results = renumbering(work);
    Operand[] values = new Operand[products.size()];
    for (int job = 0; job < jobs.size(); job++) {
      int[] indices = jobs.get(job).indices;
      for (int i = 0; i < indices.length; i++) {
        int index = indices[i];
        Operand value = results.get(job).get(i);
        Ring ring = products.get(index).ring();
        values[index] =
            values[index] == null
                ? value
                : ring.apply(Ring.Operation.MULTIPLY, values[index], value, Ring.Form.NUMBER);
      }
    }
    return Operand.toBigIntegers(values);
  }

  /** Runs a step whose failures name a job, and makes them name the user's product. */
  private <T> T renumbering(Supplier<T> step) {
    try {
      return step.get();
    } catch (JobTooLargeException e) {
      throw new JobTooLargeException(jobs.get(e.index()).indices[0], e.reason());
    } catch (JobException e) {
      Planner.checkInverses(products);
      throw e;
    }
  }
}
