package org.limber.internal.modular;

import java.util.IdentityHashMap;
import java.util.List;

/**
 * How one base recurs in a list of public products, and what that is worth.
 *
 * <p>A product of m powers shares one chain of squarings among them. So taking out a power whose
 * exponent has b bits saves about b / m squarings.
 */
final class Recurrence {
  /** A product with more terms has methods that beat any sharing with other products. */
  static final int MOST_TERMS = 64;

  /** A table costs about as much as so many plain powers in lanes. */
  private static final int POWERS_TO_REPAY_A_TABLE = 32;

  /** Besides the squarings, a table saves about this many products for each bit. */
  private static final double TABLE_SAVING = 0.1;

  // What a power costs extra when it leaves its product, in products: for each bit, and in all.
  private static final double SHARING_LOSS = 0.1;
  private static final int SEPARATE_POWER = 8;

  private int uses;
  private long longest;
  private double allBits;
  private double squarings;

  private Recurrence() {}

  /** Returns the bases that have no table, by identity. Needs public products of one ring. */
  static IdentityHashMap<Object, Recurrence> in(List<PowerProduct> products) {
    IdentityHashMap<Object, Recurrence> bases = new IdentityHashMap<>();
    for (PowerProduct product : products) {
      List<Term> terms = product.terms();
      if (terms.size() > MOST_TERMS) {
        continue;
      }
      int plain = 0;
      for (Term term : terms) {
        plain += term.table() == null ? 1 : 0;
      }
      for (Term term : terms) {
        if (term.table() == null) {
          bases
              .computeIfAbsent(term.identity(), base -> new Recurrence())
              .add(term.publicExponentBits(), plain);
        }
      }
    }
    return bases;
  }

  private void add(long bits, int plainTerms) {
    uses++;
    longest = Math.max(longest, bits);
    allBits += (double) bits;
    squarings += (double) bits / plainTerms;
  }

  /** Returns the length of the longest exponent, in bits. */
  long longest() {
    return longest;
  }

  boolean repaysATable() {
    double saving = squarings + TABLE_SAVING * allBits - (double) SEPARATE_POWER * uses;
    return longest <= FixedTable.MOST_EXPONENT_BITS
        && saving > (double) POWERS_TO_REPAY_A_TABLE * (longest + SEPARATE_POWER);
  }

  boolean repaysSharing() {
    return squarings > longest + uses * (SHARING_LOSS * longest + SEPARATE_POWER);
  }
}
