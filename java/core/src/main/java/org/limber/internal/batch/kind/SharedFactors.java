package org.limber.internal.batch.kind;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.limber.internal.batch.Runner;
import org.limber.internal.integer.Plain;
import org.limber.internal.prime.ProductTree;
import org.limber.internal.work.Jobs;

/**
 * Finds common factors among many numbers (Heninger, Durumeric, Wustrow and Halderman, "Mining your
 * Ps and Qs", 2012).
 *
 * <p>The gcd of a number with the product of the others is the number itself when all its primes
 * are shared. Such numbers are then tried together against ever smaller halves of the list, until
 * one splits them. The halves do not depend on the {@link Blocks}, so neither do the answers.
 */
public final class SharedFactors {
  private final Blocks blocks;

  /** The distinct numbers that have a factor in common with another. */
  private final List<BigInteger> weak = new ArrayList<>();

  /** The best factor so far of each of those. */
  private final Map<BigInteger, BigInteger> factors = new HashMap<>();

  private SharedFactors(Blocks blocks) {
    this.blocks = blocks;
  }

  /** Checks a user's moduli, and returns what {@code Primes.sharedFactors} promises. */
  public static List<BigInteger> of(List<? extends BigInteger> moduli, Runner runner) {
    return of(moduli, new Blocks(runner, Blocks.WORDS));
  }

  static List<BigInteger> of(List<? extends BigInteger> moduli, Blocks blocks) {
    BigInteger[] results = moduli.toArray(new BigInteger[0]);
    Map<BigInteger, Boolean> repeated = new LinkedHashMap<>();
    for (int i = 0; i < results.length; i++) {
      if (results[i] == null) {
        throw new NullPointerException("Modulus " + i + " is null");
      }
      results[i] = Plain.of(results[i]);
      if (results[i].compareTo(ONE) <= 0) {
        throw new IllegalArgumentException("Modulus " + i + " is below 2");
      }
      repeated.merge(results[i], false, (before, now) -> true);
    }
    SharedFactors search = new SharedFactors(blocks);
    search.among(List.copyOf(repeated.keySet()));
    for (int i = 0; i < results.length; i++) {
      BigInteger otherwise = repeated.getOrDefault(results[i], false) ? results[i] : ONE;
      results[i] = search.factors.getOrDefault(results[i], otherwise);
    }
    return Jobs.results(results);
  }

  private void among(List<BigInteger> numbers) {
    List<BigInteger> gcds = blocks.gcdsAmong(numbers);
    List<Integer> whole = new ArrayList<>();
    for (int i = 0; i < gcds.size(); i++) {
      if (gcds.get(i).equals(numbers.get(i))) {
        whole.add(weak.size());
      }
      if (!gcds.get(i).equals(ONE)) {
        weak.add(numbers.get(i));
        factors.put(numbers.get(i), gcds.get(i));
      }
    }
    if (!whole.isEmpty()) {
      split(whole, range(0, weak.size()));
    }
  }

  /** The weak numbers from one index up to another, with their tree if they fit one block. */
  private record Range(int from, int to, @Nullable ProductTree tree) {}

  private Range range(int from, int to) {
    List<BigInteger> numbers = weak.subList(from, to);
    return new Range(from, to, blocks.fitOne(numbers) ? new ProductTree(numbers) : null);
  }

  /** Each target, an index of a weak number, divides the product of the range's other numbers. */
  private void split(List<Integer> targets, Range all) {
    if (targets.isEmpty() || all.to - all.from == 1) {
      return;
    }
    int middle = all.from + (all.to - all.from) / 2;
    ProductTree tree = all.tree;
    Range left = tree == null ? range(all.from, middle) : new Range(all.from, middle, tree.left());
    Range right = tree == null ? range(middle, all.to) : new Range(middle, all.to, tree.right());
    List<Integer> goLeft = new ArrayList<>();
    List<Integer> goRight = new ArrayList<>();
    // A target is tried against a half that it is not in.
    Map<Boolean, List<Integer>> inLeft =
        targets.stream().collect(Collectors.partitioningBy(i -> i >= all.from && i < middle));
    tryHalf(inLeft.getOrDefault(true, List.of()), right, goRight, goLeft);
    tryHalf(inLeft.getOrDefault(false, List.of()), left, goLeft, goRight);
    split(goLeft, left);
    split(goRight, right);
  }

  /**
   * Records the targets that this half splits, and sorts the rest by whether it has all their
   * primes or none.
   */
  private void tryHalf(List<Integer> targets, Range half, List<Integer> all, List<Integer> none) {
    if (targets.isEmpty()) {
      return;
    }
    List<BigInteger> values = targets.stream().map(weak::get).toList();
    List<BigInteger> gcds =
        half.tree != null && blocks.fitOne(values)
            ? new ProductTree(values).gcds(half.tree.product())
            : blocks.gcdsWith(values, weak.subList(half.from, half.to));
    for (int i = 0; i < gcds.size(); i++) {
      if (gcds.get(i).equals(ONE)) {
        none.add(targets.get(i));
      } else if (gcds.get(i).equals(values.get(i))) {
        all.add(targets.get(i));
      } else {
        factors.put(values.get(i), gcds.get(i));
      }
    }
  }
}
