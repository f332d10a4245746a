package org.limber.internal.batch.kind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Disjoint sets of the numbers from 0 up (union-find), with limits on their size and weight. */
final class DisjointSets {
  private final int[] parents;
  private final int[] sizes;
  private final long[] weights;
  private final int mostSize;
  private final long mostWeight;

  /** Each number starts alone. */
  DisjointSets(int count, int mostSize, long mostWeight) {
    parents = new int[count];
    sizes = new int[count];
    weights = new long[count];
    Arrays.setAll(parents, i -> i);
    Arrays.fill(sizes, 1);
    this.mostSize = mostSize;
    this.mostWeight = mostWeight;
  }

  /** Gives a weight to a number that is still alone. */
  void weigh(int member, long weight) {
    weights[member] = weight;
  }

  /** Merges the sets of two numbers, unless that would pass a limit. */
  void join(int a, int b) {
    int root = Math.min(root(a), root(b));
    int other = Math.max(root(a), root(b));
    if (root != other
        && sizes[root] + sizes[other] <= mostSize
        && weights[root] + weights[other] <= mostWeight) {
      parents[other] = root;
      sizes[root] += sizes[other];
      weights[root] += weights[other];
    }
  }

  /** Returns the sets, each in rising order. */
  List<int[]> all() {
    List<int[]> sets = new ArrayList<>();
    int[][] byRoot = new int[parents.length][];
    int[] filled = new int[parents.length];
    for (int member = 0; member < parents.length; member++) {
      int root = root(member);
      if (root == member) {
        byRoot[root] = new int[sizes[root]];
        sets.add(byRoot[root]);
      }
      byRoot[root][filled[root]++] = member;
    }
    return sets;
  }

  /** The least member of a set is its root. The limit on sizes keeps the path short. */
  private int root(int member) {
    int root = member;
    while (parents[root] != root) {
      root = parents[root];
    }
    return root;
  }
}
