package org.limber.internal.batch;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** An immutable list of checked jobs of one kind. */
public final class Batch<J, R> {
  private final Kind<J, R> kind;
  private final List<J> jobs;
  private final boolean sorted;
  private final float[] cycles;
  private final double totalCycles;
  private final long longestCycles;
  private final int count;

  private Batch(Kind<J, R> kind, List<J> jobs, boolean sorted) {
    this.kind = kind;
    this.jobs = jobs;
    this.sorted = sorted;
    cycles = new float[jobs.size()];
    double total = 0;
    long longest = 0;
    int counted = 0;
    for (int i = 0; i < cycles.length; i++) {
      J job = jobs.get(i);
      long cost = kind.cycles(job);
      cycles[i] = (float) cost;
      total += (double) cost;
      longest = Math.max(longest, cost);
      counted += kind.count(job);
    }
    totalCycles = total;
    longestCycles = longest;
    count = counted;
  }

  /** Takes over a list with random access. */
  public static <J, R> Batch<J, R> of(Kind<J, R> kind, List<J> jobs) {
    return new Batch<>(kind, jobs, false);
  }

  /** Makes each job whenever it is needed, which spares the memory of a list of them. */
  public static <J, R> Batch<J, R> of(Kind<J, R> kind, int size, IntFunction<J> job) {
    return of(kind, new View<>(size, job));
  }

  /** For jobs that a {@link Schedule} has already put in order. */
  public static <J, R> Batch<J, R> sorted(Kind<J, R> kind, List<J> jobs) {
    return new Batch<>(kind, jobs, true);
  }

  public Kind<J, R> kind() {
    return kind;
  }

  public int size() {
    return cycles.length;
  }

  public J job(int index) {
    return jobs.get(index);
  }

  /** Returns the jobs with these indices. */
  public List<J> jobs(int[] piece) {
    return new View<>(piece.length, i -> jobs.get(piece[i]));
  }

  /** Returns a job's {@link Kind#cycles}. */
  public long cycles(int index) {
    return (long) cycles[index];
  }

  public double totalCycles() {
    return totalCycles;
  }

  /** Returns the sum of {@link Kind#count}, which is the total in reports of progress. */
  public int count() {
    return count;
  }

  List<J> jobs() {
    return jobs;
  }

  long longestCycles() {
    return longestCycles;
  }

  boolean isSorted() {
    return sorted;
  }

  private static final class View<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> item;

    View(int size, IntFunction<T> item) {
      this.size = size;
      this.item = item;
    }

    @Override
    public T get(int index) {
      return item.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
