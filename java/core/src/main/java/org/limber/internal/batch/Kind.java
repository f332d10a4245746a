package org.limber.internal.batch;

/** What the jobs of a batch compute. Each job is a few integers, and its result is one. */
public enum Kind {
  /** The power of a base, an exponent and a modulus. */
  MOD_POW(3, 8),
  /** The greatest common divisor of two numbers. */
  GCD(2, 1),
  /** 1 for a probable prime and otherwise 0. The batch's parameter is the certainty. */
  PRIME(1, 1);

  private final int arity;
  private final int lanes;

  Kind(int arity, int lanes) {
    this.arity = arity;
    this.lanes = lanes;
  }

  /** Returns the number of operands in a job. */
  public int arity() {
    return arity;
  }

  /** Returns the number of like jobs that fills the lanes of any back end. */
  public int lanes() {
    return lanes;
  }
}
