package org.limber.examples;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.Modulus;
import org.limber.Product;

/**
 * Paillier ciphertexts that any three of five trustees can decrypt, and no two (Damgård and Jurik,
 * "A generalisation, a simplification and some applications of Paillier's probabilistic public-key
 * system", 2001). {@code (1 + n)^m r^n mod n^2} encrypts m, so a product of ciphertexts encrypts
 * the sum. The dealer and the trustees are trusted to follow the protocol.
 */
public final class ThresholdPaillier {
  private static final int PRIME_BITS = 1024;
  private static final int TRUSTEES = 5;
  private static final int THRESHOLD = 3;

  /** 5!, which clears every denominator of Lagrange's coefficients. */
  private static final BigInteger DELTA = BigInteger.valueOf(120);

  private final SecureRandom random = new SecureRandom();
  private final Engine engine;
  private final Modulus n;
  private final Modulus square;
  private final Map<Integer, BigInteger> shares = new TreeMap<>();

  /** The dealer makes a key, and splits it by Shamir's scheme. */
  private ThresholdPaillier(Engine engine) {
    this.engine = engine;
    BigInteger p = engine.randomSafePrime(PRIME_BITS, random);
    BigInteger q = engine.randomSafePrime(PRIME_BITS, random);
    n = Modulus.of(p.multiply(q));
    square = Modulus.of(n.value().pow(2));
    BigInteger m = p.shiftRight(1).multiply(q.shiftRight(1));
    Modulus order = Modulus.of(n.value().multiply(m));
    // The key is 0 modulo m, which removes the mask r^n, and 1 modulo n, which keeps the message.
    BigInteger key = order.multiply(m, n.inverse(m));
    List<BigInteger> coefficients =
        Stream.generate(() -> order.random(random)).limit(THRESHOLD - 1).toList();
    for (int trustee = 1; trustee <= TRUSTEES; trustee++) {
      BigInteger sum = ZERO;
      for (BigInteger coefficient : coefficients) {
        sum = order.multiply(order.add(sum, coefficient), BigInteger.valueOf(trustee));
      }
      shares.put(trustee, order.add(sum, key));
    }
  }

  public static void main(String[] args) {
    try (Engine engine = Engine.local()) {
      run(engine);
    }
  }

  /** Makes a key, encrypts salaries, and has three trustees decrypt them and their sum. */
  public static void run(Engine engine) {
    ThresholdPaillier scheme = new ThresholdPaillier(engine);
    List<BigInteger> salaries =
        scheme.random.ints(15, 0, 200_000).mapToObj(BigInteger::valueOf).toList();
    List<BigInteger> ciphertexts = new ArrayList<>(scheme.encrypt(salaries));
    ciphertexts.add(ciphertexts.stream().reduce(ONE, scheme.square::multiply));

    Map<Integer, List<BigInteger>> parts = new TreeMap<>();
    for (int trustee : List.of(1, 3, 4)) {
      parts.put(trustee, scheme.decryptPartly(trustee, ciphertexts));
    }
    List<BigInteger> messages = scheme.combine(parts, ciphertexts.size());

    BigInteger sum = messages.get(salaries.size());
    if (!messages.subList(0, salaries.size()).equals(salaries)
        || !sum.equals(salaries.stream().reduce(ZERO, BigInteger::add))) {
      throw new IllegalStateException("A decryption is wrong");
    }
    System.out.println("Trustees " + parts.keySet() + " found that the salaries add up to " + sum);
  }

  private List<BigInteger> encrypt(List<BigInteger> messages) {
    BigInteger g = n.value().add(ONE);
    return engine.productAll(
        messages.stream()
            .map(m -> square.product().times(g, m).times(n.random(random), n.value()))
            .toList());
  }

  /** One trustee raises each ciphertext to 2 delta times its share, which is secret. */
  private List<BigInteger> decryptPartly(int trustee, List<BigInteger> ciphertexts) {
    BigInteger share = Objects.requireNonNull(shares.get(trustee));
    return engine.productAll(
        square.powAll(ciphertexts, DELTA.shiftLeft(1)).stream()
            .map(c -> square.product().times(c, share))
            .toList());
  }

  /** Anyone can interpolate in the exponent. That gives {@code 1 + 4 delta^2 m n} for each m. */
  private List<BigInteger> combine(Map<Integer, List<BigInteger>> parts, int count) {
    List<Product> products = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Product product = square.publicProduct();
      for (var part : parts.entrySet()) {
        product = product.times(part.getValue().get(i), weight(part.getKey(), parts.keySet()));
      }
      products.add(product);
    }
    BigInteger unscale = n.inverse(DELTA.shiftLeft(1).pow(2));
    return engine.productAll(products).stream()
        .map(x -> n.multiply(x.divide(n.value()), unscale))
        .toList();
  }

  /** Returns 2 delta times a trustee's Lagrange coefficient at 0. It may be negative. */
  private static BigInteger weight(int trustee, Set<Integer> present) {
    long numerator = 2 * DELTA.longValue();
    long denominator = 1;
    for (int other : present) {
      if (other != trustee) {
        numerator *= other;
        denominator *= other - trustee;
      }
    }
    return BigInteger.valueOf(numerator / denominator);
  }
}
