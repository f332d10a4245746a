package org.limber.internal.batch.kind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Kind;
import org.limber.internal.modular.FixedTable;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Planner;
import org.limber.internal.modular.PowerProduct;
import org.limber.internal.modular.Ring;
import org.limber.internal.modular.Term;
import org.limber.internal.work.Costs;
import org.limber.internal.work.JobException;

/** Products of powers. {@link ProductPlan} makes the jobs. */
final class ProductKind implements Kind<ProductKind.Group, List<Operand>> {
  static final ProductKind KIND = new ProductKind();

  // What stands for a base in a message. From 0 up, it is the number of an earlier one of the job.
  private static final int TABLE = -1;
  private static final int NUMBER = -2;

  /**
   * A job: products that stay together because they share bases, or one product, or a slice of one.
   * Its result is their values.
   *
   * @param products at least one, all of one ring and one secrecy
   * @param count how many of the user's products it stands for
   * @param trims whether the values lose their leading zeros. That shortens the 1 of each subgroup
   *     check in a message, and is only for the user's results of public products.
   */
  record Group(List<PowerProduct> products, int count, boolean trims) {
    PowerProduct first() {
      return products.get(0);
    }
  }

  private ProductKind() {}

  @Override
  public List<List<Operand>> compute(List<Group> jobs) {
    List<PowerProduct> products = new ArrayList<>();
    jobs.forEach(job -> products.addAll(job.products));
    List<Operand> values;
    try {
      values = Arrays.asList(Planner.values(products));
    } catch (JobException e) {
      throw new JobException(0, e.reason()); // ProductPlan finds the user's index.
    }
    List<List<Operand>> results = new ArrayList<>(jobs.size());
    int at = 0;
    for (Group job : jobs) {
      List<Operand> own = new ArrayList<>(values.subList(at, at + job.products.size()));
      if (job.trims) {
        own.replaceAll(value -> Operand.of(value.toBigInteger()));
      }
      results.add(own);
      at += own.size();
    }
    return results;
  }

  @Override
  public long cycles(Group job) {
    double cycles = 0;
    for (PowerProduct product : job.products) {
      cycles += (double) product.cycles();
    }
    return Costs.capped(cycles);
  }

  /** A long product fills the lanes by itself. */
  @Override
  public int setSize(Group job, IntUnaryOperator lanes) {
    PowerProduct product = job.first();
    return product.terms().size() >= ProductPlan.LEAST_SLICE_TERMS
        ? 1
        : lanes.applyAsInt(Costs.words(product.ring().modulus()));
  }

  @Override
  public int count(Group job) {
    return job.count;
  }

  @Override
  public long resultBytes(Group job) {
    return job.products.size() * ProductPlan.valueBytes(job.first());
  }

  @Override
  public void writeJob(Group job, JobWriter out) {
    out.putShared(SharedTypes.RING, job.first().ring());
    out.putBoolean(job.first().secret());
    out.putBoolean(job.trims);
    out.putInt(job.products.size());
    IdentityHashMap<Object, Integer> earlier = new IdentityHashMap<>(4);
    int numbers = 0;
    for (PowerProduct product : job.products) {
      out.putInt(product.terms().size());
      for (Term term : product.terms()) {
        FixedTable table = term.table();
        // Which bases of a secret product are the same object is a secret.
        Integer same =
            table == null && product.sharesBases()
                ? earlier.putIfAbsent(term.identity(), numbers)
                : null;
        if (table != null) {
          out.putInt(TABLE);
          out.putShared(SharedTypes.TABLE, table);
        } else if (same != null) {
          out.putInt(same);
        } else {
          out.putInt(NUMBER);
          out.putOperand(term.base());
          numbers++;
        }
        out.putOperand(term.exponent());
      }
    }
  }

  @Override
  public Group readJob(JobReader in) {
    Ring ring = in.getShared(SharedTypes.RING);
    boolean secret = in.getBoolean();
    boolean trims = in.getBoolean();
    if (secret && Ring.hasTimingPromise(ring.modulus())) {
      SharedTypes.requireNative();
    }
    List<Operand> bases = new ArrayList<>();
    List<PowerProduct> products =
        in.getList(
            () -> new PowerProduct(ring, secret, in.getList(() -> readTerm(in, ring, bases))));
    in.check(!products.isEmpty());
    return new Group(products, products.size(), trims);
  }

  @Override
  public void writeResult(List<Operand> values, JobWriter out) {
    out.putInt(values.size());
    values.forEach(out::putOperand);
  }

  @Override
  public List<Operand> readResult(JobReader in) {
    return in.getList(in::getOperand);
  }

  @SuppressWarnings("ReferenceEquality") // It only spares comparing the moduli.
  private static Term readTerm(JobReader in, Ring ring, List<Operand> bases) {
    int source = in.getInt();
    if (source == TABLE) {
      FixedTable table = in.getShared(SharedTypes.TABLE);
      Operand exponent = in.getOperand();
      in.check(exponent.isBelowBit(table.exponentBits()));
      in.check(
          table.ring() == ring
              || Operand.of(table.ring().modulus()).hasSameWords(Operand.of(ring.modulus())));
      return Term.of(table, exponent);
    }
    if (source == NUMBER) {
      bases.add(in.getOperand());
    }
    Operand base = bases.get(source == NUMBER ? bases.size() - 1 : source);
    return new Term(base, in.getOperand(), base, null);
  }
}
