package org.limber.provider.rsa;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.limber.internal.prime.RsaKeys;
import org.limber.provider.common.Providers;
import org.limber.provider.common.Secrets;

/** Makes RSA keys, with the JDK's defaults and limits. */
final class RsaKeyPairs extends KeyPairGeneratorSpi {
  private final String algorithm;

  /** The JDK's generator, which only judges parameters, so that the same ones are valid here. */
  private final KeyPairGenerator judge;

  private RSAKeyGenParameterSpec spec;
  private @Nullable SecureRandom random;

  RsaKeyPairs(String algorithm) throws NoSuchAlgorithmException {
    this.algorithm = algorithm;
    this.judge =
        KeyPairGenerator.getInstance(algorithm, Providers.jdk("KeyPairGenerator", algorithm));
    int bits = defaultBits(algorithm);
    try {
      judge.initialize(bits);
    } catch (InvalidParameterException e) {
      throw new NoSuchAlgorithmException("jdk.security.defaultKeySize: " + e.getMessage(), e);
    }
    this.spec = new RSAKeyGenParameterSpec(bits, RSAKeyGenParameterSpec.F4);
  }

  /** Returns the running JDK's default, which its system property can change. */
  private static int defaultBits(String algorithm) {
    Matcher setting =
        Pattern.compile("(?i)(?:.*,)?\\s*" + algorithm + "\\s*:\\s*(\\d{1,9})\\s*(?:,.*)?")
            .matcher(System.getProperty("jdk.security.defaultKeySize", ""));
    if (setting.matches()) {
      return Integer.parseInt(setting.group(1));
    }
    return Runtime.version().feature() >= 19 ? 3072 : 2048;
  }

  @Override
  public void initialize(int bits, @Nullable SecureRandom source) {
    try {
      initialize(new RSAKeyGenParameterSpec(bits, RSAKeyGenParameterSpec.F4), source);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidParameterException(e.getMessage());
    }
  }

  @Override
  public void initialize(AlgorithmParameterSpec parameters, @Nullable SecureRandom source)
      throws InvalidAlgorithmParameterException {
    if (!(parameters instanceof RSAKeyGenParameterSpec given)) {
      throw new InvalidAlgorithmParameterException(
          "The parameters must be an RSAKeyGenParameterSpec");
    }
    judge.initialize(given, source);
    BigInteger e =
        given.getPublicExponent() != null ? given.getPublicExponent() : RSAKeyGenParameterSpec.F4;
    if (!e.testBit(0)) {
      throw new InvalidAlgorithmParameterException("The public exponent must be odd");
    }
    spec = new RSAKeyGenParameterSpec(given.getKeysize(), e, given.getKeyParams());
    random = source;
  }

  @Override
  public KeyPair generateKeyPair() {
    RSAPrivateCrtKeySpec key = numbers();
    try {
      KeyFactory factory = Providers.keyFactory(algorithm);
      return new KeyPair(
          factory.generatePublic(
              new RSAPublicKeySpec(key.getModulus(), key.getPublicExponent(), key.getParams())),
          factory.generatePrivate(key));
    } catch (GeneralSecurityException failure) {
      throw new ProviderException("The key factory refused the new RSA key", failure);
    }
  }

  /**
   * A key pair generator has no way to report an interrupt, so it finishes and leaves the flag set.
   */
  private RSAPrivateCrtKeySpec numbers() {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return RsaKeys.random(
              spec.getKeysize(),
              spec.getPublicExponent(),
              spec.getKeyParams(),
              Secrets.random(random));
        } catch (CancellationException e) {
          if (!Thread.interrupted()) {
            throw e;
          }
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
