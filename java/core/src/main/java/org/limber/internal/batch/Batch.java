package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.limber.internal.Costs;

/** An immutable list of checked jobs of one kind. */
public final class Batch {
  /**
   * About the exponentiations that a candidate costs, between a composite's one and a prime's many.
   */
  private static final int PRIME_POWERS = 4;

  private final Kind kind;
  private final int parameter;
  private final int first;
  private final List<BigInteger> operands;

  private Batch(Kind kind, int parameter, int first, List<BigInteger> operands) {
    this.kind = kind;
    this.parameter = parameter;
    this.first = first;
    this.operands = operands;
  }

  /**
   * Returns the batch that takes over these operands, which are given job by job.
   *
   * @param first the index that messages give to the first job
   * @throws ArithmeticException if a modulus is not positive
   */
  public static Batch of(Kind kind, int parameter, int first, BigInteger[] operands) {
    if (operands.length % kind.arity() != 0) {
      throw new IllegalArgumentException("The last job lacks an operand");
    }
    Batch batch = new Batch(kind, parameter, first, Arrays.asList(operands));
    for (int job = 0; kind == Kind.MOD_POW && job < batch.size(); job++) {
      if (batch.operand(job, 2).signum() <= 0) {
        throw new JobException(first + job, "BigInteger: modulus not positive");
      }
    }
    return batch;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the one setting that all jobs share; see {@link Kind}. */
  public int parameter() {
    return parameter;
  }

  /** Returns the index of job 0 in the list that the user gave. */
  public int first() {
    return first;
  }

  public int size() {
    return operands.size() / kind.arity();
  }

  public BigInteger operand(int job, int index) {
    return operands.get(job * kind.arity() + Objects.checkIndex(index, kind.arity()));
  }

  /** Returns jobs {@code from} to {@code to - 1}, without copying them. */
  public Batch slice(int from, int to) {
    return new Batch(
        kind, parameter, first + from, operands.subList(from * kind.arity(), to * kind.arity()));
  }

  /**
   * Returns roughly the cycles that a job takes, from 1 to 2^40. It depends only on lengths in
   * words, so it shows no secret.
   */
  public long cost(int job) {
    int words = Costs.words(operand(job, 0));
    return switch (kind) {
      case MOD_POW ->
          Costs.power(words, Costs.words(operand(job, 1)), Costs.words(operand(job, 2)));
      case GCD -> Costs.gcd(Math.max(words, Costs.words(operand(job, 1))));
      case PRIME -> Costs.power(words, (long) PRIME_POWERS * words, words);
    };
  }
}
