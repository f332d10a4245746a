package org.limber.internal.integer;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * The bit length of a huge result, found from the leading bits of its positive operands.
 *
 * <p>The result is computed in floating point, always rounding down. Its length is then known,
 * unless the mantissa is all ones but for the part that rounding has spoilt; in that case the
 * precision grows. So a length is exact, but for one that is 1 short where the result exceeds a
 * power of two by a fraction below 2^-4,000,000.
 */
final class LeastLength {
  private static final int FIRST_PRECISION = 128;
  private static final int LAST_PRECISION = 1 << 22;
  private static final int GROWTH = 8;

  /** A rounding loses a unit of the last place, and a power repeats it under 2^34 times. */
  private static final int SPOILT_BITS = 40;

  /** The number mantissa * 2^scale. */
  private record Below(BigInteger mantissa, long scale) {
    Below rounded(int precision) {
      int dropped = Math.max(mantissa.bitLength() - precision, 0);
      return new Below(mantissa.shiftRight(dropped), scale + dropped);
    }

    Below times(Below other, int precision) {
      BigInteger product = Integers.multiply(mantissa, other.mantissa);
      return new Below(product, scale + other.scale).rounded(precision);
    }

    /** Returns whether the number that this was rounded from may be one bit longer. */
    boolean isInDoubt() {
      BigInteger sure = mantissa.shiftRight(SPOILT_BITS);
      return scale > 0 && sure.bitCount() == sure.bitLength();
    }
  }

  private LeastLength() {}

  static long ofProduct(BigInteger a, BigInteger b) {
    return of(precision -> below(a, precision).times(below(b, precision), precision));
  }

  static long ofPower(BigInteger a, int exponent) {
    return of(precision -> power(a, exponent, precision));
  }

  /** Needs native code, and ASCII digits from this index on, of which the first is not zero. */
  static long ofDigits(byte[] text, int from, int radix) {
    return of(
        precision -> {
          // Each digit after the first gives at least a bit.
          int end = from + Math.min(precision + 1, text.length - from);
          byte[] leading = Arrays.copyOfRange(text, from, end);
          BigInteger top =
              Objects.requireNonNull(NativeMath.IN_FORCE.parse(leading, 0, radix, false));
          Below rest = power(BigInteger.valueOf(radix), text.length - end, precision);
          return below(top, precision).times(rest, precision);
        });
  }

  private static long of(IntFunction<Below> result) {
    Below bound = result.apply(FIRST_PRECISION);
    for (int bits = GROWTH * FIRST_PRECISION;
        bits <= LAST_PRECISION && bound.isInDoubt();
        bits *= GROWTH) {
      bound = result.apply(bits);
    }
    return bound.mantissa.bitLength() + bound.scale;
  }

  private static Below below(BigInteger a, int precision) {
    return new Below(a, 0).rounded(precision);
  }

  private static Below power(BigInteger a, int exponent, int precision) {
    Below base = below(a, precision);
    Below power = new Below(BigInteger.ONE, 0);
    for (int bit = Integer.highestOneBit(exponent); bit > 0; bit >>= 1) {
      power = power.times(power, precision);
      if ((exponent & bit) != 0) {
        power = power.times(base, precision);
      }
    }
    return power;
  }
}
