package org.limber.agent.hooks;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Arithmetic;

/**
 * The latest results of {@code BigInteger.TEN.pow}. Past about 300 digits, BigDecimal computes such
 * a power afresh whenever it counts a number's digits or rounds it. A calculation asks for the same
 * few again and again, and would spend half its time on them.
 */
final class PowersOfTen {
  private record Power(int exponent, BigInteger value) {}

  /** With the number of slots, this keeps the cache under 2 MB. */
  private static final int LARGEST_EXPONENT = 32_768;

  /** Threads share the slots without locks, since an entry is immutable. */
  private static final @Nullable Power[] SLOTS = new Power[128];

  private PowersOfTen() {}

  /** Returns 10^exponent, or null to leave it to the JDK. */
  static @Nullable BigInteger get(int exponent) {
    int slot = Math.floorMod(exponent, SLOTS.length);
    Power known = SLOTS[slot];
    if (known != null && known.exponent == exponent) {
      return known.value;
    }
    BigInteger value = Arithmetic.pow(BigInteger.TEN, exponent);
    if (value != null && exponent <= LARGEST_EXPONENT) {
      SLOTS[slot] = new Power(exponent, value);
    }
    return value;
  }
}
