package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import org.limber.internal.integer.Plain;
import org.limber.internal.work.Costs;
import org.limber.internal.work.JobException;

/** An immutable list of checked jobs of one kind. */
public final class Batch {
  /**
   * About the exponentiations that a candidate costs, between a composite's one and a prime's many.
   */
  private static final int PRIME_POWERS = 4;

  private final Kind kind;
  private final int parameter;
  private final BigInteger[] operands;

  private Batch(Kind kind, int parameter, BigInteger[] operands) {
    this.kind = kind;
    this.parameter = parameter;
    this.operands = operands;
  }

  /**
   * Returns the batch that takes over these operands, which are given job by job.
   *
   * @throws ArithmeticException if a modulus is not positive
   */
  public static Batch of(Kind kind, int parameter, BigInteger[] operands) {
    if (operands.length % kind.arity() != 0) {
      throw new IllegalArgumentException("The last job lacks an operand");
    }
    Arrays.setAll(operands, i -> Plain.of(operands[i]));
    Batch batch = new Batch(kind, parameter, operands);
    for (int job = 0; kind == Kind.MOD_POW && job < batch.size(); job++) {
      if (batch.operand(job, 2).signum() <= 0) {
        throw new JobException(job, "BigInteger: modulus not positive");
      }
    }
    return batch;
  }

  /** As {@link #of(Kind, int, BigInteger[])}. */
  public static Batch of(Kind kind, int parameter, int unused, BigInteger[] operands) {
    return of(kind, parameter, operands);
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the one setting that all jobs share; see {@link Kind}. */
  public int parameter() {
    return parameter;
  }

  public int size() {
    return operands.length / kind.arity();
  }

  public BigInteger operand(int job, int index) {
    return operands[job * kind.arity() + Objects.checkIndex(index, kind.arity())];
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
