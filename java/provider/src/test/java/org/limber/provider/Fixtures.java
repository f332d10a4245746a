package org.limber.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.security.spec.RSAPrivateKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.limber.Limber;

/** Seeded keys, and the JDK's providers as the oracle. */
public final class Fixtures {
  public static final Provider LIMBER = new LimberProvider();
  public static final byte[] MESSAGE = bytes(20);

  /** Every service of the JDK's providers, as those of one. */
  private static final Provider JDK =
      new Provider("JDK", "1", "") {
        @Override
        public Service getService(String type, String algorithm) {
          return Stream.of("SUN", "SunRsaSign", "SunJCE")
              .map(name -> Security.getProvider(name).getService(type, algorithm))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null);
        }
      };

  private static final Map<String, KeyPair> KEYS = new ConcurrentHashMap<>();

  public interface Scenario {
    Object on(Provider provider) throws Exception;
  }

  private Fixtures() {}

  public static Provider jdk() {
    return JDK;
  }

  /** Asserts that both providers give equal results, or exceptions of one class. */
  public static void assertLikeJdk(String what, Scenario scenario) {
    assertEquals(outcome(() -> scenario.on(JDK)), outcome(() -> scenario.on(LIMBER)), what);
  }

  public static Object outcome(Callable<?> call) {
    try {
      Object result = call.call();
      return result instanceof byte[] array ? HexFormat.of().formatHex(array) : result;
    } catch (Exception e) {
      return e.getClass();
    }
  }

  public static Signature signature(String algorithm, Provider provider)
      throws GeneralSecurityException {
    // JDK 17 makes this one out of its cipher, and lists no service for it.
    return provider == JDK && algorithm.equals("NONEwithRSA")
        ? Signature.getInstance(algorithm, "SunJCE")
        : Signature.getInstance(algorithm, provider);
  }

  public static byte[] sign(Signature signature, PrivateKey key, byte[] message)
      throws GeneralSecurityException {
    signature.initSign(key, seeded(1));
    signature.update(message);
    return signature.sign();
  }

  public static boolean verify(Signature signature, PublicKey key, byte[] message, byte[] signed)
      throws GeneralSecurityException {
    signature.initVerify(key);
    signature.update(message);
    return signature.verify(signed);
  }

  public static KeyPair rsa(int bits) {
    return keys("RSA", bits);
  }

  public static KeyPair keys(String algorithm, int bits) {
    return KEYS.computeIfAbsent(
        algorithm + bits,
        name -> {
          try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, JDK);
            generator.initialize(bits, seeded(bits));
            return generator.generateKeyPair();
          } catch (GeneralSecurityException e) {
            throw new AssertionError(e);
          }
        });
  }

  /** Returns the same numbers as an RSASSA-PSS key, restricted unless the limits are null. */
  public static KeyPair asPss(KeyPair pair, PSSParameterSpec limits)
      throws GeneralSecurityException {
    RSAPrivateCrtKey key = (RSAPrivateCrtKey) pair.getPrivate();
    KeyFactory factory = KeyFactory.getInstance("RSASSA-PSS");
    return new KeyPair(
        factory.generatePublic(
            new RSAPublicKeySpec(key.getModulus(), key.getPublicExponent(), limits)),
        factory.generatePrivate(
            new RSAPrivateKeySpec(key.getModulus(), key.getPrivateExponent(), limits)));
  }

  public static PSSParameterSpec pss(String digest, String mgfDigest, int salt) {
    return new PSSParameterSpec(digest, "MGF1", new MGF1ParameterSpec(mgfDigest), salt, 1);
  }

  /** Applies a key to a block with no padding, by the JDK's arithmetic. */
  public static byte[] raw(Key key, byte[] block) {
    BigInteger n = ((RSAKey) key).getModulus();
    BigInteger exponent =
        key instanceof RSAPublicKey open
            ? open.getPublicExponent()
            : ((RSAPrivateKey) key).getPrivateExponent();
    return Limber.toUnsignedBytes(
        new BigInteger(1, block).modPow(exponent, n), (n.bitLength() + 7) / 8);
  }

  public static SecureRandom seeded(long seed) throws NoSuchAlgorithmException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(("seed " + seed).getBytes(UTF_8));
    return random;
  }

  public static byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }

  public static byte[] with(byte[] bytes, int index, int value) {
    byte[] changed = bytes.clone();
    changed[index] = (byte) value;
    return changed;
  }
}
