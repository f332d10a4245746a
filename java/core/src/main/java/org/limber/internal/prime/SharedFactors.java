package org.limber.internal.prime;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds common factors among many numbers in quasi-linear time (Heninger, Durumeric, Wustrow and
 * Halderman, "Mining your Ps and Qs", 2012).
 *
 * <p>The gcd of a number with the product of the others is the number itself when all its primes
 * are shared. Those numbers then go down the tree of the others together, until half of it splits
 * them.
 */
public final class SharedFactors {
  private final List<BigInteger> numbers;
  private final Map<BigInteger, BigInteger> factors;

  private SharedFactors(List<BigInteger> numbers, Map<BigInteger, BigInteger> factors) {
    this.numbers = numbers;
    this.factors = factors;
  }

  /**
   * Returns a factor above 1 for each number that has one in common with another. Needs distinct
   * numbers.
   */
  public static Map<BigInteger, BigInteger> among(List<BigInteger> numbers) {
    Map<BigInteger, BigInteger> factors = new HashMap<>();
    if (numbers.isEmpty()) {
      return factors;
    }
    ProductTree tree = new ProductTree(numbers);
    List<BigInteger> gcds = tree.gcds(tree.sumOfCofactors());
    List<BigInteger> weak = new ArrayList<>();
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
      new SharedFactors(weak, factors).split(whole, new ProductTree(weak), 0);
    }
    return factors;
  }

  /**
   * Each target divides the product of the node's other numbers. The node begins at index {@code
   * first}.
   */
  private void split(List<Integer> targets, ProductTree node, int first) {
    if (targets.isEmpty() || node.size() == 1) {
      return;
    }
    int middle = first + node.left().size();
    List<Integer> goLeft = new ArrayList<>();
    List<Integer> goRight = new ArrayList<>();
    // A target is tried against a half that it is not in.
    Map<Boolean, List<Integer>> inLeft =
        targets.stream().collect(Collectors.partitioningBy(i -> i >= first && i < middle));
    tryHalf(inLeft.getOrDefault(true, List.of()), node.right(), goRight, goLeft);
    tryHalf(inLeft.getOrDefault(false, List.of()), node.left(), goLeft, goRight);
    split(goLeft, node.left(), first);
    split(goRight, node.right(), middle);
  }

  /**
   * Records the targets that this half splits, and sorts the rest by whether it has all their
   * primes or none.
   */
  private void tryHalf(
      List<Integer> targets, ProductTree half, List<Integer> all, List<Integer> none) {
    if (targets.isEmpty()) {
      return;
    }
    List<BigInteger> values = targets.stream().map(numbers::get).toList();
    List<BigInteger> gcds = new ProductTree(values).gcds(half.product());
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
