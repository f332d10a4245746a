package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.Reporter;
import org.limber.internal.batch.Runner;
import org.limber.internal.work.Costs;

/**
 * Gcds of many numbers with a product that may be too long for any BigInteger or any message.
 *
 * <p>The numbers are cut into blocks. A block needs the long product only modulo its own, so it
 * multiplies the other blocks' products together modulo that, a few in each job. One tree of
 * remainders then gives its gcds. With k blocks that is k trees and k^2 modular products.
 */
final class Blocks {
  /** The words of a block: 12 MiB, so that a job fits a cluster's message. */
  static final int WORDS = 3 << 20;

  /** The most that a job holds, in blocks. */
  private static final int BLOCKS_A_JOB = 5;

  /** Smaller blocks are not worth a thread. */
  private static final int LEAST_WORDS = 1 << 11;

  private final Runner runner;
  private final int blockWords;

  Blocks(Runner runner, int blockWords) {
    this.runner = runner;
    this.blockWords = blockWords;
  }

  /** Returns the words that numbers take in a message. */
  static long words(List<BigInteger> numbers) {
    long words = 0;
    for (BigInteger number : numbers) {
      words += words(number);
    }
    return words;
  }

  private static long words(BigInteger number) {
    return 1L + Costs.words(number);
  }

  boolean fitOne(List<BigInteger> numbers) {
    return words(numbers) <= blockWords;
  }

  /** Returns the gcd of each number with the product of all the others. */
  List<BigInteger> gcdsAmong(List<BigInteger> numbers) {
    List<List<BigInteger>> blocks = cut(numbers);
    List<BigInteger> products = blocks.size() > 1 ? products(blocks) : List.of();
    List<List<BigInteger>> factors = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      List<BigInteger> others = new ArrayList<>(products);
      if (!others.isEmpty()) {
        others.remove(i);
      }
      factors.add(others);
    }
    return gcds(blocks, products, factors, true);
  }

  /** Returns the gcd of each number with the product of another list. */
  List<BigInteger> gcdsWith(List<BigInteger> numbers, List<BigInteger> others) {
    List<List<BigInteger>> blocks = cut(numbers);
    List<BigInteger> factors = products(cut(others));
    return gcds(
        blocks,
        products(blocks),
        new ArrayList<>(Collections.nCopies(blocks.size(), factors)),
        false);
  }

  /** Returns blocks of about equal size, with the same number for each thread that gets any. */
  private List<List<BigInteger>> cut(List<BigInteger> numbers) {
    long words = words(numbers);
    long threads = Math.max(Math.min(runner.threads(), words / LEAST_WORDS), 1);
    long count = ((words - 1) / (threads * blockWords) + 1) * threads;
    List<List<BigInteger>> blocks = new ArrayList<>();
    long size = 0;
    for (int from = 0, to = 1; to <= numbers.size(); to++) {
      size += words(numbers.get(to - 1));
      if (size * count >= words || to == numbers.size()) {
        blocks.add(numbers.subList(from, to));
        from = to;
        size = 0;
      }
    }
    return blocks;
  }

  private List<BigInteger> products(List<List<BigInteger>> blocks) {
    return run(
        BlockProductKind.KIND,
        blocks.stream().map(block -> new BlockProductKind.Job(block, BigInteger.ZERO)).toList());
  }

  /**
   * Returns the gcd of each number with the product of its block's factors. It takes a product and
   * a list of factors for each block, and replaces those lists by shorter ones.
   */
  private List<BigInteger> gcds(
      List<List<BigInteger>> blocks,
      List<BigInteger> products,
      List<List<BigInteger>> factors,
      boolean mutual) {
    boolean shortened = true;
    while (shortened) {
      shortened = shorten(products, factors);
    }
    List<BlockGcdKind.Job> jobs = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      jobs.add(new BlockGcdKind.Job(blocks.get(i), factors.get(i), mutual));
    }
    return run(BlockGcdKind.KIND, jobs).stream().flatMap(List::stream).toList();
  }

  /**
   * In each list of factors that does not fit a job, replaces as many as do by their product modulo
   * the block's. Returns whether there was such a list.
   */
  private boolean shorten(List<BigInteger> products, List<List<BigInteger>> factors) {
    List<Integer> unfit = new ArrayList<>();
    List<BlockProductKind.Job> jobs = new ArrayList<>();
    for (int i = 0; i < factors.size(); i++) {
      List<BigInteger> list = factors.get(i);
      int fitting = fitting(list);
      if (fitting < list.size()) {
        unfit.add(i);
        jobs.add(new BlockProductKind.Job(list.subList(0, fitting), products.get(i)));
      }
    }
    List<BigInteger> results = run(BlockProductKind.KIND, jobs);
    for (int job = 0; job < jobs.size(); job++) {
      List<BigInteger> list = factors.get(unfit.get(job));
      List<BigInteger> shorter = new ArrayList<>(List.of(results.get(job)));
      shorter.addAll(list.subList(jobs.get(job).factors().size(), list.size()));
      factors.set(unfit.get(job), shorter);
    }
    return !jobs.isEmpty();
  }

  /** Returns how many of the first factors fit a job beside a block. Two always do. */
  private int fitting(List<BigInteger> factors) {
    long room = (BLOCKS_A_JOB - 1L) * blockWords;
    int count = 0;
    for (; count < factors.size(); count++) {
      room -= words(factors.get(count));
      if (room < 0 && count >= 2) {
        break;
      }
    }
    return count;
  }

  private <J, R> List<R> run(Kind<J, R> kind, List<J> jobs) {
    return runner.run(Batch.of(kind, jobs), Reporter.NONE);
  }
}
