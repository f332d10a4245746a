package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.limber.internal.batch.Runner;
import org.limber.internal.batch.kind.SharedFactors;
import org.limber.internal.integer.Plain;
import org.limber.internal.prime.Primality;
import org.limber.internal.prime.PrimeSearch;
import org.limber.internal.prime.SchnorrGroups;

/**
 * Tests for primes, random primes, and the search for RSA moduli that share one.
 *
 * <p>A random prime passes enough rounds of Miller-Rabin to be composite with a chance below
 * 2^-128, and a strong Lucas test. From 96 to 16,384 bits it is found in constant time: the time of
 * the whole search varies widely, but only with candidates that were thrown away.
 *
 * <p>An interrupt ends a search with a {@link CancellationException}, and leaves the thread
 * interrupted.
 */
public final class Primes {

  /** Starts the JCA only when a test needs it. */
  private static final class Seeds {
    static final SecureRandom RANDOM = new SecureRandom();
  }

  private Primes() {}

  /**
   * Tests a number that an attacker may have chosen, with 65 rounds of Miller-Rabin on
   * unpredictable bases and a strong Lucas test. Numbers below 2 are not prime. For the JDK's
   * lighter test, use {@link Limber#isProbablePrime}.
   *
   * <p>From 65 to 16,384 bits, the time shows nothing about a prime but its length. The exception
   * is one prime in 2^30, for which it shows a run of more than 32 zeros that ends p - 1 or p + 1,
   * or a large parameter of the Lucas test. A composite fails early.
   */
  public static boolean isProbablePrime(BigInteger n) {
    return Primality.passes(Plain.of(n), PrimeSearch.WORST_CASE_ROUNDS, Seeds.RANDOM);
  }

  /**
   * Tests that n and (n - 1) / 2 are both prime, with the assurance of {@link #isProbablePrime}.
   */
  public static boolean isSafePrime(BigInteger n) {
    BigInteger p = Plain.of(n);
    // If (n - 1) / 2 is prime, 2^(n - 1) = 1 proves that n is, by Pocklington's criterion.
    return p.signum() > 0
        && p.testBit(0)
        && Limber.modPow(TWO, p.clearBit(0), p).equals(ONE)
        && isProbablePrime(p.shiftRight(1));
  }

  /**
   * Returns a random prime of exactly this many bits.
   *
   * @throws IllegalArgumentException unless bits is from 2 to 65,536
   */
  public static BigInteger random(int bits, SecureRandom random) {
    return PrimeSearch.plain(bits).random(random);
  }

  /**
   * Returns a random prime p of exactly this many bits for which (p - 1) / 2 is prime too.
   *
   * @throws IllegalArgumentException unless bits is from 3 to 65,536
   */
  public static BigInteger randomSafe(int bits, SecureRandom random) {
    return PrimeSearch.safe(bits).random(random);
  }

  /**
   * Returns a random prime p for an RSA key. Its top two bits are set, so that the lengths of two
   * such primes add up to that of their product, and p - 1 is coprime to the public exponent.
   *
   * @throws IllegalArgumentException unless bits is from 128 to 65,536, and the exponent is odd and
   *     at least 3
   */
  public static BigInteger randomForRsa(int bits, BigInteger publicExponent, SecureRandom random) {
    BigInteger exponent = Plain.of(publicExponent);
    if (exponent.compareTo(ONE) <= 0 || !exponent.testBit(0)) {
      throw new IllegalArgumentException("The public exponent must be odd and at least 3");
    }
    return PrimeSearch.forRsa(bits, exponent).random(random);
  }

  /**
   * Returns a random group of prime order, for signatures and ElGamal: a prime p of exactly this
   * many bits, a prime q of exactly orderBits that divides p - 1, and a generator. They are public,
   * so the search has no timing promise.
   *
   * @throws IllegalArgumentException unless bits is from 3 to 65,536, and orderBits from 2 to bits
   *     - 1
   */
  public static SchnorrGroup schnorrGroup(int bits, int orderBits, SecureRandom random) {
    if (PrimeSearch.checkBits(bits, 3) <= orderBits || orderBits < 2) {
      throw new IllegalArgumentException(
          "The order must have from 2 to " + (bits - 1) + " bits, not " + orderBits);
    }
    return SchnorrGroups.random(bits, orderBits, random);
  }

  /**
   * Returns, for each modulus in order, a factor that it has in common with the others, or 1 if it
   * has none.
   *
   * <p>For products of two primes, that is one of the primes, even if both are shared. It is the
   * modulus itself only if that is listed twice and no other splits it, or if it divides another.
   * The time depends on the values.
   *
   * @throws IllegalArgumentException if a modulus is below 2
   * @see Engine#sharedFactors
   */
  public static List<BigInteger> sharedFactors(List<? extends BigInteger> moduli) {
    return SharedFactors.of(moduli, Runner.ON_CALLER);
  }
}
