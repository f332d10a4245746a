package org.limber.internal.modular;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.work.Costs;

/**
 * One power in a product.
 *
 * @param base a number of any sign and length
 * @param exponent a number of any sign
 * @param identity in public products, terms with the same object here have the same base, and may
 *     share work. A secret product never looks at it.
 * @param table the base's table, if it has one, which is long enough for the exponent
 */
public record Term(Operand base, Operand exponent, Object identity, @Nullable FixedTable table) {
  /** Returns a power of a number, which recurs wherever that object does. */
  public static Term of(BigInteger base, BigInteger exponent) {
    return new Term(Operand.of(base), Operand.of(exponent), base, null);
  }

  /** Returns a power from a table. */
  public static Term of(FixedTable table, Operand exponent) {
    return new Term(table.base(), exponent, table, table);
  }

  /** Returns the cost of this power alone, as {@link Costs} counts it. */
  public long cycles(int modulusWords) {
    return table != null
        ? table.cycles()
        : Costs.power(base.words.length, exponent.words.length, modulusWords);
  }

  /** Returns the exponent's length in bits. It depends on the value: not for secrets. */
  long publicExponentBits() {
    int[] words = exponent.words;
    return (long) words.length * Integer.SIZE - Integer.numberOfLeadingZeros(words[0]);
  }
}
