package org.limber.cli.timing;

import java.math.BigInteger;
import java.util.Random;
import org.limber.Limber;

/** The kinds of random operands, for a size of n bits. */
public enum Shape {
  /** a and b of n bits, with b odd. */
  PAIR,
  /** a of 2n bits, and b of n. */
  DIVISION,
  /** b of n bits, and a multiple a of 2n. */
  MULTIPLE,
  /** a of n bits, and b of 64. */
  SHORT_B,
  /** a of 65,536 bits, and b of n. */
  LONG_A,
  /** a and an odd b of n bits, with no common factor. */
  COPRIME,
  /** An exponent b and a modulus of n bits, and a smaller a. */
  POWER,
  /** The same with an exponent of 64 bits. */
  SHORT_POWER,
  /** a of n bits, and its text. */
  TEXT,
  /** A prime a of about n bits. */
  PRIME;

  Operands draw(int bits, Random random) {
    BigInteger a = number(bits, random);
    BigInteger odd = number(bits, random).setBit(0);
    return switch (this) {
      case PAIR -> new Operands(a, odd);
      case DIVISION -> new Operands(number(2 * bits, random), odd);
      case MULTIPLE -> new Operands(Limber.multiply(a, odd), odd);
      case SHORT_B -> new Operands(a, number(Long.SIZE, random));
      case LONG_A -> new Operands(number(1 << 16, random), odd);
      case COPRIME ->
          Limber.gcd(a, odd).equals(BigInteger.ONE) ? new Operands(a, odd) : draw(bits, random);
      case POWER -> new Operands(a.shiftRight(1), number(bits, random), odd, "");
      case SHORT_POWER -> new Operands(a.shiftRight(1), number(Long.SIZE, random), odd, "");
      case TEXT -> new Operands(a, odd, odd, Limber.toString(a));
      case PRIME -> new Operands(Limber.nextProbablePrime(a), odd);
    };
  }

  /** How many sets to go round, so that the branch predictor cannot learn them. */
  int sets(int bits) {
    return this == PRIME ? 1 : Math.max(1, Math.min(1024, (1 << 18) / bits));
  }

  private static BigInteger number(int bits, Random random) {
    return new BigInteger(bits, random).setBit(bits - 1);
  }
}
