package org.limber.provider.dh;

import java.math.BigInteger;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.interfaces.DHKey;
import javax.crypto.spec.DHParameterSpec;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.provider.common.Generator;
import org.limber.provider.common.Providers;
import org.limber.provider.common.Secrets;

/**
 * Makes Diffie-Hellman keys (PKCS #3, section 7).
 *
 * <p>The default groups and exponent lengths change between JDK releases, and no API tells them. So
 * the JDK's generator makes one throwaway key for each kind of request, and its choice is
 * remembered.
 */
final class DhKeyPairs extends KeyPairGeneratorSpi {
  /**
   * A draw can fail only if the exponent is as long as p. So many fail only if p is just above a
   * power of two.
   */
  private static final int DRAWS = 100_000;

  /** The JDK takes only a few sizes, which bounds this. */
  private static final Map<Request, DHParameterSpec> JDK_CHOICES = new ConcurrentHashMap<>();

  /**
   * The kind is the class of the caller's parameters: the JDK marks its safe primes by a subclass.
   */
  private record Request(String kind, int bits) {}

  private final KeyPairGenerator jdk;
  private Request request = new Request("default", 0);
  private @Nullable DHParameterSpec given;
  private @Nullable SecureRandom random;

  DhKeyPairs() throws NoSuchAlgorithmException {
    jdk =
        KeyPairGenerator.getInstance(
            "DiffieHellman", Providers.jdk("KeyPairGenerator", "DiffieHellman"));
  }

  @Override
  public void initialize(int bits, @Nullable SecureRandom source) {
    jdk.initialize(bits);
    request = new Request("size", bits);
    given = null;
    random = source;
  }

  @Override
  public void initialize(AlgorithmParameterSpec parameters, @Nullable SecureRandom source)
      throws InvalidAlgorithmParameterException {
    if (!(parameters instanceof DHParameterSpec group)) {
      throw new InvalidAlgorithmParameterException("The parameters must be a DHParameterSpec");
    }
    jdk.initialize(group);
    request = new Request(group.getClass().getName(), group.getP().bitLength());
    given = group;
    random = source;
  }

  @Override
  public KeyPair generateKeyPair() {
    DHParameterSpec group = group();
    byte[] x = exponent(group);
    try {
      BigInteger y = Generator.of(group.getP(), group.getG(), x.length).pow(x).toBigInteger();
      return new KeyPair(
          DhKeys.publicKey(y, group), DhKeys.privateKey(new BigInteger(1, x), group));
    } finally {
      Secrets.wipe(x);
    }
  }

  /** Returns the group, with the length of its exponents. */
  private DHParameterSpec group() {
    if (given != null && given.getL() != 0) {
      return given;
    }
    DHParameterSpec choice = JDK_CHOICES.get(request);
    if (choice == null) {
      choice = ((DHKey) jdk.generateKeyPair().getPublic()).getParams();
      JDK_CHOICES.put(request, choice);
    }
    return given == null ? choice : new DHParameterSpec(given.getP(), given.getG(), choice.getL());
  }

  /** Draws an exponent of exactly l bits, and below p - 1. */
  private byte[] exponent(DHParameterSpec group) {
    int length = (group.getP().bitLength() + 7) / 8;
    int bits = group.getL() != 0 ? group.getL() : group.getP().bitLength() - 1;
    byte[] limit = Limber.toUnsignedBytes(group.getP().subtract(BigInteger.ONE), length);
    for (int draw = 0; draw < DRAWS; draw++) {
      byte[] x = Secrets.randomBits(bits, Secrets.random(random));
      x[0] |= (byte) (1 << ((bits - 1) & 7));
      if (x.length < length || Secrets.less(x, limit) != 0) {
        return x;
      }
    }
    throw new ProviderException("Too few exponents of " + bits + " bits lie below p - 1");
  }
}
