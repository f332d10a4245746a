package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.Costs;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;

/**
 * Many powers under one modulus, for one use. They go to the ring in pieces, which bounds the
 * memory and the wait for an interrupt.
 */
public final class PowerList {
  private static final long POWERS_CYCLES = 1L << 24;

  /** The longer a product's pieces are, the more they share. Each takes a fraction of this cost. */
  private static final long PRODUCT_CYCLES = 1L << 31;

  private static final int LEAST_FACTORS = 8;
  private static final int PIECE_WORDS = 1 << 19;

  private final Ring ring;
  private final int modulusWords;
  private final List<BigInteger> bases;
  private final List<BigInteger> exponents;
  private int taken;

  public PowerList(
      Ring ring,
      BigInteger modulus,
      List<? extends BigInteger> bases,
      List<? extends BigInteger> exponents) {
    this.ring = ring;
    modulusWords = Costs.words(modulus);
    this.bases = Jobs.checkedCopy(bases);
    this.exponents = Jobs.checkedCopy(exponents);
    Jobs.checkPaired(this.bases, this.exponents);
  }

  public List<BigInteger> each() {
    BigInteger[] results = new BigInteger[bases.size()];
    int lanes = ring.lanes();
    while (taken < results.length) {
      BigInteger[] piece = ring.powAll(next(POWERS_CYCLES, lanes));
      System.arraycopy(piece, 0, results, taken - piece.length, piece.length);
    }
    return Jobs.results(results);
  }

  public BigInteger product(boolean secret) {
    if (bases.isEmpty()) {
      return ring.apply(Operation.REDUCE, Operand.of(BigInteger.ONE), Form.NUMBER).toBigInteger();
    }
    Operand product = ring.product(next(PRODUCT_CYCLES, LEAST_FACTORS), secret);
    while (taken < bases.size()) {
      Operand piece = ring.product(next(PRODUCT_CYCLES, LEAST_FACTORS), secret);
      product = ring.apply(Operation.MULTIPLY, product, piece, Form.WORKING);
    }
    return ring.apply(Operation.REDUCE, product, Form.NUMBER).toBigInteger();
  }

  /** Returns the fewest sets of powers that reach the cost or the limit on words. */
  private List<Ring.Power> next(long leastCycles, int set) {
    Jobs.checkInterrupt();
    List<Ring.Power> piece = new ArrayList<>();
    long cycles = 0;
    long words = 0;
    while (taken < bases.size()
        && ((cycles < leastCycles && words < PIECE_WORDS) || piece.size() % set != 0)) {
      int baseWords = Costs.words(bases.get(taken));
      int exponentWords = Costs.words(exponents.get(taken));
      cycles += Costs.power(baseWords, exponentWords, modulusWords);
      words += (long) baseWords + exponentWords + modulusWords;
      piece.add(power(taken++));
    }
    return piece;
  }

  private Ring.Power power(int index) {
    Operand base = Operand.of(bases.get(index));
    Operand exponent = Operand.of(exponents.get(index));
    if (!exponent.isNegative()) {
      return new Ring.Power(base, exponent);
    }
    Jobs.checkInterrupt();
    try {
      return new Ring.Power(ring.apply(Operation.INVERT, base, Form.NUMBER), exponent.abs());
    } catch (ArithmeticException e) {
      throw new JobException(index, String.valueOf(e.getMessage()));
    }
  }
}
