package org.limber.examples;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.FactoredModulus;
import org.limber.ModPow;
import org.limber.Modulus;
import org.limber.Primes;
import org.limber.Residue;

/**
 * Adds up salaries that stay encrypted, by Paillier's scheme: {@code (1 + m n) r^n mod n^2}
 * encrypts m, so the product of ciphertexts encrypts the sum.
 */
public final class PaillierSum {
  private static final int PRIME_BITS = 1024;
  private static final int PEOPLE = 40;

  private PaillierSum() {}

  public static void main(String[] args) {
    try (Engine engine = Engine.local()) {
      run(engine);
    }
  }

  /** Makes a key, and encrypts, adds and decrypts, with the batches on this engine. */
  public static void run(Engine engine) {
    SecureRandom random = new SecureRandom();
    PrivateKey key =
        new PrivateKey(Primes.random(PRIME_BITS, random), Primes.random(PRIME_BITS, random));
    Modulus square = Modulus.of(key.n.pow(2));

    int[] salaries = random.ints(PEOPLE, 0, 200_000).toArray();
    Residue sum = square.one();
    for (BigInteger ciphertext : encrypt(salaries, key.n, square, engine, random)) {
      sum = sum.multiply(square.residue(ciphertext));
    }

    long total = key.decrypt(sum).toBigInteger().longValueExact();
    if (total != Arrays.stream(salaries).sum()) {
      throw new IllegalStateException("The decrypted sum is wrong");
    }
    System.out.println(PEOPLE + " salaries add up to " + total);
  }

  private static List<BigInteger> encrypt(
      int[] messages, BigInteger n, Modulus square, Engine engine, SecureRandom random) {
    // The masks are the long work, and no message goes into them.
    List<BigInteger> masks =
        engine.modPowAll(
            Stream.generate(() -> new BigInteger(n.bitLength() + 128, random))
                .map(r -> new ModPow(r, n, square.value()))
                .limit(messages.length)
                .toList());
    Residue step = square.residue(n);
    List<BigInteger> ciphertexts = new ArrayList<>();
    for (int i = 0; i < messages.length; i++) {
      // Bytes of a fixed length do not show how small the message is.
      Residue message =
          square.residue(ByteBuffer.allocate(Integer.BYTES).putInt(messages[i]).array());
      Residue encoded = message.multiply(step).add(square.one());
      ciphertexts.add(encoded.multiply(square.residue(masks.get(i))).toBigInteger());
    }
    return ciphertexts;
  }

  /** Decrypts modulo p^2 and q^2, with exponents of half the usual length. */
  private static final class PrivateKey {
    final BigInteger n;
    private final BigInteger exponentP;
    private final BigInteger exponentQ;
    private final FactoredModulus squares;
    private final Modulus plain;
    private final Residue inverseOfN;

    PrivateKey(BigInteger p, BigInteger q) {
      n = p.multiply(q);
      exponentP = p.subtract(ONE);
      exponentQ = q.subtract(ONE);
      squares = FactoredModulus.of(p.pow(2), q.pow(2));
      plain = Modulus.of(n);
      inverseOfN = Modulus.of(n.add(TWO)).residue(n).inverse();
    }

    Residue decrypt(Residue ciphertext) {
      // The mask vanishes, and leaves 1 + m (p - 1) n = 1 - m n modulo p^2, and the same modulo
      // q^2.
      Residue power = squares.pow(ciphertext, exponentP, exponentQ);
      Residue multiple = squares.modulus().one().subtract(power);
      // The quotient by n is exact and below n + 2, so a product modulo n + 2 finds it in constant
      // time.
      Residue quotient = inverseOfN.modulus().residue(multiple.toBytes()).multiply(inverseOfN);
      return plain.residue(quotient.toBytes());
    }
  }
}
