package org.limber.provider;

import java.math.BigInteger;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPrivateKey;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;
import org.limber.FactoredModulus;
import org.limber.Modulus;
import org.limber.Residue;

/**
 * RSA's private operation: blinded, in constant time, and checked with the public exponent if the
 * key has one. A wrong result of the two halves would give away a prime (Boneh, DeMillo and Lipton,
 * 1997).
 *
 * <p>The blinding is Kocher's (1996): a pair with {@code before^d * after = 1} stays such a pair
 * when both are squared, which costs far less than making one.
 */
final class RsaPrivate implements RsaKey.Primitive {
  private static final int USES_OF_A_PAIR = 32;

  /** A real modulus needs one draw. With this many, any other has a unit too. */
  private static final int DRAWS = 1000;

  private final Modulus n;
  private final UnaryOperator<Residue> power;
  private final @Nullable BigInteger e;

  /** A call takes a pair out while it runs, so threads neither share one nor wait. */
  private final Queue<Blinding> idle = new ConcurrentLinkedQueue<>();

  private record Blinding(Residue before, Residue after, int uses) {}

  private RsaPrivate(Modulus n, UnaryOperator<Residue> power, @Nullable BigInteger e) {
    this.n = n;
    this.power = power;
    this.e = e;
  }

  /** Copies the numbers out, so that the result does not keep the key alive. */
  static RsaPrivate of(RSAPrivateKey key) {
    BigInteger e = null;
    if (key instanceof RSAPrivateCrtKey crt && crt.getPublicExponent().signum() > 0) {
      e = crt.getPublicExponent();
      FactoredModulus halves = FactoredModulus.of(crt.getPrimeP(), crt.getPrimeQ());
      // The two are not all of the primes in a key that has more.
      if (halves.modulus().value().equals(key.getModulus())) {
        BigInteger dP = crt.getPrimeExponentP();
        BigInteger dQ = crt.getPrimeExponentQ();
        return new RsaPrivate(halves.modulus(), x -> halves.pow(x, dP, dQ), e);
      }
    }
    BigInteger d = key.getPrivateExponent();
    return new RsaPrivate(Modulus.of(key.getModulus()), x -> x.pow(d), e);
  }

  @Override
  public byte[] apply(byte[] block) throws BadPaddingException {
    Blinding pair = idle.poll();
    if (pair == null) {
      pair = newBlinding();
    }
    Residue input = n.residue(block);
    Residue result = power.apply(input.multiply(pair.before)).multiply(pair.after);
    if (e != null && !result.powPublic(e).equals(input)) {
      throw new BadPaddingException(
          "RSA private key operation failed: the key or the machine is faulty");
    }
    if (pair.uses + 1 < USES_OF_A_PAIR) {
      idle.add(new Blinding(pair.before.square(), pair.after.square(), pair.uses + 1));
    }
    return result.toBytes();
  }

  private Blinding newBlinding() throws BadPaddingException {
    for (int draw = 0; draw < DRAWS; draw++) {
      byte[] bytes = Secrets.randomBits(8 * n.byteLength() + 64, Secrets.random(null));
      Residue r = n.residue(bytes);
      Secrets.wipe(bytes);
      Residue inverse;
      try {
        inverse = r.inverse();
      } catch (ArithmeticException sharesAFactor) {
        continue;
      }
      return e != null
          ? new Blinding(r.powPublic(e), inverse, 0)
          : new Blinding(r, power.apply(inverse), 0);
    }
    throw new BadPaddingException("RSA private key operation failed: no blinding value was found");
  }
}
