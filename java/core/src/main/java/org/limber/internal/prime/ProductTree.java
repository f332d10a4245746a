package org.limber.internal.prime;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Integers;
import org.limber.internal.work.Jobs;

/**
 * The products of a list of numbers, by halves (Bernstein, "How to find smooth parts of integers",
 * 2004). Each walk checks for an interrupt at every node.
 */
public final class ProductTree {
  private final BigInteger product;
  private final int size;
  private final @Nullable ProductTree left;
  private final @Nullable ProductTree right;

  /** Needs at least one number, and all positive. */
  public ProductTree(List<BigInteger> numbers) {
    size = numbers.size();
    if (size == 1) {
      left = null;
      right = null;
      product = numbers.get(0);
    } else {
      left = new ProductTree(numbers.subList(0, size / 2));
      right = new ProductTree(numbers.subList(size / 2, size));
      Jobs.checkInterrupt();
      product = Integers.multiply(left.product, right.product);
    }
  }

  public BigInteger product() {
    return product;
  }

  public ProductTree left() {
    return Objects.requireNonNull(left);
  }

  public ProductTree right() {
    return Objects.requireNonNull(right);
  }

  /**
   * Returns the sum over the numbers of the product of all the others. Modulo one number, only its
   * own term is left.
   */
  public BigInteger sumOfCofactors() {
    if (size == 1) {
      return BigInteger.ONE;
    }
    BigInteger sum = Integers.multiply(left().sumOfCofactors(), right().product);
    Jobs.checkInterrupt();
    return sum.add(Integers.multiply(right().sumOfCofactors(), left().product));
  }

  /** Returns the greatest common divisor of x with each number, by a tree of remainders. */
  public List<BigInteger> gcds(BigInteger x) {
    List<BigInteger> gcds = new ArrayList<>(size);
    addGcds(gcds, x);
    return gcds;
  }

  private void addGcds(List<BigInteger> gcds, BigInteger x) {
    Jobs.checkInterrupt();
    BigInteger rest = Integers.mod(x, product);
    if (size == 1) {
      gcds.add(Integers.gcd(rest, product));
    } else {
      left().addGcds(gcds, rest);
      right().addGcds(gcds, rest);
    }
  }
}
