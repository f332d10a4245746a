package org.limber.provider.rsa;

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
import org.limber.provider.common.Secrets;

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
      FactoredModulus halves = halves(crt);
      if (halves != null) {
        return new RsaPrivate(
            halves.modulus(), power(halves, crt.getPrimeExponentP(), crt.getPrimeExponentQ()), e);
      }
    }
    BigInteger d = key.getPrivateExponent();
    return new RsaPrivate(Modulus.of(key.getModulus()), x -> x.pow(d), e);
  }

  /** Returns null unless p and q are odd, coprime and all of the modulus's factors. */
  private static @Nullable FactoredModulus halves(RSAPrivateCrtKey key) {
    try {
      FactoredModulus halves = FactoredModulus.of(key.getPrimeP(), key.getPrimeQ());
      return halves.modulus().value().equals(key.getModulus()) ? halves : null;
    } catch (ArithmeticException unfit) {
      return null;
    }
  }

  /** A key whose exponents come straight from an extended gcd may have negative ones. */
  private static UnaryOperator<Residue> power(FactoredModulus n, BigInteger dP, BigInteger dQ) {
    if (dP.signum() >= 0 && dQ.signum() >= 0) {
      return x -> n.pow(x, dP, dQ);
    }
    return x ->
        n.pow(x, positivePart(dP), positivePart(dQ))
            .multiply(n.pow(x, positivePart(dP.negate()), positivePart(dQ.negate())).inverse());
  }

  private static BigInteger positivePart(BigInteger x) {
    return x.signum() > 0 ? x : BigInteger.ZERO;
  }

  @Override
  public byte[] apply(byte[] block) throws BadPaddingException {
    Blinding pair = idle.poll();
    if (pair == null) {
      pair = newBlinding();
    }
    Residue input = n.residue(block);
    Residue result;
    try {
      result = power.apply(input.multiply(pair.before)).multiply(pair.after);
    } catch (ArithmeticException noInverse) {
      throw new BadPaddingException(
          "RSA private key operation failed: a negative exponent met a block with no inverse");
    }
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
