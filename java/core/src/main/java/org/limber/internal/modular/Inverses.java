package org.limber.internal.modular;

import java.util.ArrayList;
import java.util.List;
import org.limber.internal.modular.ListCall.Kind;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;

/** Many inverses under one modulus, for the price of one and three products each. */
public final class Inverses {
  private Inverses() {}

  /**
   * Returns the least inverse of each number.
   *
   * @throws JobException for the first that has none
   */
  public static Operand[] all(Ring ring, List<Operand> numbers) {
    try {
      return (ring instanceof NativeRing whole
              ? together(whole, numbers, true)
              : inJava(ring, numbers))
          .toArray(new Operand[0]);
    } catch (ArithmeticException e) {
      for (int i = 0; i < numbers.size(); i++) {
        check(ring, numbers.get(i), i);
      }
      throw e;
    }
  }

  /** The same, with an {@link ArithmeticException} that names no number. */
  static List<Operand> together(NativeRing ring, List<Operand> numbers, boolean secret) {
    ListCall call = new ListCall(ring, secret ? Kind.SECRET_INVERSES : Kind.PUBLIC_INVERSES);
    for (Operand number : numbers) {
      call.add(number);
      call.endJob(1, 0); // Inverses are so quick that only the limit on words ends a piece.
    }
    return call.finish();
  }

  /** Throws if the number has no inverse, naming the job. */
  static void check(Ring ring, Operand number, int index) {
    Jobs.checkInterrupt();
    try {
      ring.apply(Operation.INVERT, number, Form.NUMBER);
    } catch (ArithmeticException e) {
      throw new JobException(index, String.valueOf(e.getMessage()));
    }
  }

  /** Montgomery's method on any ring: 1 / a(i) is p(i - 1) / p(i), for the running products p. */
  private static List<Operand> inJava(Ring ring, List<Operand> numbers) {
    List<Operand> results = new ArrayList<>(numbers.size());
    Operand product = ring.one();
    for (Operand number : numbers) {
      Jobs.checkInterrupt();
      results.add(product);
      product = ring.apply(Operation.MULTIPLY, product, number, Form.NUMBER);
    }
    Operand inverse = ring.apply(Operation.INVERT, product, Form.NUMBER);
    for (int i = numbers.size() - 1; i >= 0; i--) {
      Jobs.checkInterrupt();
      results.set(i, ring.apply(Operation.MULTIPLY, inverse, results.get(i), Form.NUMBER));
      inverse = ring.apply(Operation.MULTIPLY, inverse, numbers.get(i), Form.NUMBER);
    }
    return results;
  }
}
