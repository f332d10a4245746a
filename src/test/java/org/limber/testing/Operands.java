package org.limber.testing;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Random;

/** Seeded operands that stress carries. {@code -Dlimber.seed=N} picks another seed. */
public final class Operands {
  public static final long SEED = Long.getLong("limber.seed", 1);

  /** The widths of a word, a limb and the vector digits. */
  private static final int[] DIGIT_BITS = {32, 64, 64, 52, 52, 50};

  private final Random random = new Random(SEED);

  public Random random() {
    return random;
  }

  /** Returns a number from low to high, both included. */
  public int between(int low, int high) {
    return random.nextInt(low, high + 1);
  }

  /** Returns a length from 1 to max bits: often short, and often beside a digit boundary. */
  public int length(int max) {
    int bits = between(1, random.nextBoolean() ? max : between(1, max));
    int digit = digitBits();
    int beside = bits / digit * digit + between(-1, 1);
    return random.nextBoolean() && beside >= 1 && beside <= max ? beside : bits;
  }

  /** Returns a number of exactly this many bits. */
  public BigInteger ofBits(int bits) {
    if (bits == 0) {
      return ZERO;
    }
    BigInteger few = new BigInteger(Math.min(bits - 1, 3), random);
    BigInteger pattern =
        switch (random.nextInt(8)) {
          case 0 -> few;
          case 1 -> ones(bits).subtract(few);
          case 2, 3 -> runs(bits);
          case 4, 5 -> edgeDigits(bits, digitBits());
          default -> new BigInteger(bits, random);
        };
    return pattern.and(ones(bits)).setBit(bits - 1);
  }

  /** Returns an odd number of exactly this many bits. */
  public BigInteger odd(int bits) {
    return ofBits(bits).setBit(0);
  }

  /** Returns a positive number of up to this many bits. */
  public BigInteger positive(int maxBits) {
    return ofBits(length(maxBits));
  }

  /**
   * Returns a number of either sign and up to this many bits. Some are 0, 1, 2 or their negatives.
   */
  public BigInteger any(int maxBits) {
    BigInteger x = random.nextInt(12) == 0 ? BigInteger.valueOf(between(0, 2)) : positive(maxBits);
    return random.nextInt(3) == 0 ? x.negate() : x;
  }

  /** Returns a number from 0 to m - 1. Some are at either end. */
  public BigInteger below(BigInteger m) {
    return (random.nextInt(6) == 0 ? BigInteger.valueOf(between(-2, 2)) : ofBits(m.bitLength()))
        .mod(m);
  }

  /** Returns 2^bits - 1. */
  public static BigInteger ones(int bits) {
    return ONE.shiftLeft(bits).subtract(ONE);
  }

  private int digitBits() {
    return DIGIT_BITS[random.nextInt(DIGIT_BITS.length)];
  }

  private BigInteger runs(int bits) {
    BigInteger x = ZERO;
    for (int edges = between(1, 12); edges > 0; edges--) {
      x = x.xor(ones(between(0, bits)));
    }
    return x;
  }

  /** Each digit is 0, 1, its top bit or all ones. */
  private BigInteger edgeDigits(int bits, int digit) {
    if (bits <= digit) {
      return new BigInteger[] {ZERO, ONE, ONE.shiftLeft(digit - 1), ones(digit)}[random.nextInt(4)];
    }
    int low = (bits / digit + 1) / 2 * digit;
    return edgeDigits(bits - low, digit).shiftLeft(low).or(edgeDigits(low, digit));
  }
}
