package org.limber.examples;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.Primes;

/**
 * Audits a fleet's RSA keys for primes that a poor random source gave to two of them. It makes the
 * keys itself, with a few such faults, and shows that each key that it reports is really broken.
 */
public final class WeakKeys {
  private static final int KEYS = 100;
  private static final int PRIME_BITS = 512;
  private static final BigInteger E = BigInteger.valueOf(65_537);

  private WeakKeys() {}

  public static void main(String[] args) {
    try (Engine engine = Engine.local()) {
      run(engine);
    }
  }

  /** Makes the keys and audits them, with the batches on this engine. */
  public static void run(Engine engine) {
    List<BigInteger> moduli = fleet(new SecureRandom());
    List<BigInteger> factors = engine.sharedFactors(moduli);

    List<Integer> duplicates = new ArrayList<>();
    List<Integer> factored = new ArrayList<>();
    for (int key = 0; key < KEYS; key++) {
      if (factors.get(key).equals(moduli.get(key))) {
        duplicates.add(key);
      } else if (!factors.get(key).equals(ONE)) {
        factored.add(key);
      }
    }
    System.out.println(
        "Of "
            + KEYS
            + " keys, "
            + duplicates
            + " are duplicates, and "
            + factored
            + " can be factored");

    // Whoever has the factors can sign.
    BigInteger message = BigInteger.valueOf(0xbadc0de);
    List<ModPow> forgeries =
        factored.stream()
            .map(
                key ->
                    new ModPow(
                        message,
                        privateExponent(moduli.get(key), factors.get(key)),
                        moduli.get(key)))
            .toList();
    List<BigInteger> signatures = engine.modPowAll(forgeries);
    List<ModPow> checks =
        IntStream.range(0, signatures.size())
            .mapToObj(i -> new ModPow(signatures.get(i), E, forgeries.get(i).modulus()))
            .toList();
    if (!duplicates.equals(List.of(40, 41))
        || !factored.equals(List.of(7, 23, 60, 61, 62))
        || !engine.modPowAll(checks).equals(Collections.nCopies(factored.size(), message))) {
      throw new IllegalStateException("The audit is wrong");
    }
    System.out.println("A signature made from the factors passes under each of those keys");
  }

  /**
   * Keys 7 and 23 share a prime, 40 and 41 share both, and 61 has one prime from 60 and one from
   * 62.
   */
  private static List<BigInteger> fleet(SecureRandom random) {
    BigInteger[] p = primes(random);
    BigInteger[] q = primes(random);
    p[23] = p[7];
    p[41] = p[40];
    q[41] = q[40];
    p[61] = p[60];
    q[61] = q[62];
    return IntStream.range(0, KEYS).mapToObj(key -> p[key].multiply(q[key])).toList();
  }

  private static BigInteger[] primes(SecureRandom random) {
    return Stream.generate(() -> Primes.randomForRsa(PRIME_BITS, E, random))
        .limit(KEYS)
        .toArray(BigInteger[]::new);
  }

  private static BigInteger privateExponent(BigInteger n, BigInteger p) {
    return Limber.modInverse(E, Limber.lcm(p.subtract(ONE), n.divide(p).subtract(ONE)));
  }
}
