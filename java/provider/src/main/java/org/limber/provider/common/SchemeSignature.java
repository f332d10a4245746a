package org.limber.provider.common;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/**
 * Offers a {@link Scheme} to the JCA.
 *
 * <p>The JCA tries the next provider if a key is declined, but only in a signature's first call.
 * After {@code setParameter} or an earlier key it has made its choice, so this class then finds the
 * provider for such a key itself. Otherwise PSS with a hardware key would stop working when Limber
 * is put first.
 */
final class SchemeSignature extends SignatureSpi {
  private final String algorithm;
  private final Scheme own;
  private Scheme current;
  private @Nullable AlgorithmParameterSpec parameters;
  private boolean chosen;

  SchemeSignature(String algorithm, Scheme scheme) {
    this.algorithm = algorithm;
    this.own = scheme;
    this.current = scheme;
  }

  @Override
  protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
    engineInitSign(key, null);
  }

  @Override
  protected void engineInitSign(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    init(scheme -> scheme.initSign(key, Secrets.random(random)));
  }

  @Override
  protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
    init(scheme -> scheme.initVerify(key));
  }

  private void init(Init init) throws InvalidKeyException {
    try {
      init.on(own);
      current = own;
    } catch (InvalidKeyException declined) {
      if (!chosen) {
        throw declined;
      }
      current = fromAnotherProvider(init, declined);
      own.forgetKey();
    }
    chosen = true;
  }

  private Scheme fromAnotherProvider(Init init, InvalidKeyException declined)
      throws InvalidKeyException {
    for (Provider provider : Providers.others("Signature", algorithm)) {
      try {
        Scheme scheme = new ForeignScheme(Signature.getInstance(algorithm, provider));
        if (parameters != null) {
          scheme.setParameter(parameters);
        }
        init.on(scheme);
        return scheme;
      } catch (GeneralSecurityException | RuntimeException e) {
        declined.addSuppressed(e);
      }
    }
    throw declined;
  }

  @Override
  protected void engineSetParameter(@Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    own.setParameter(spec);
    if (current != own) {
      current.setParameter(spec);
    }
    parameters = spec;
    chosen = true;
  }

  @Override
  protected @Nullable AlgorithmParameters engineGetParameters() {
    return current.getParameters();
  }

  @Override
  protected void engineUpdate(byte b) throws SignatureException {
    engineUpdate(new byte[] {b}, 0, 1);
  }

  @Override
  protected void engineUpdate(byte[] bytes, int offset, int length) throws SignatureException {
    current.update(bytes, offset, length);
  }

  @Override
  protected byte[] engineSign() throws SignatureException {
    return current.sign();
  }

  @Override
  protected boolean engineVerify(byte[] signature) throws SignatureException {
    return current.verify(signature);
  }

  // There are no named parameters. The JDK's DSA and RSA say so in different ways.

  @Deprecated
  @Override
  protected void engineSetParameter(String name, Object value) {
    engineGetParameter(name);
    throw new InvalidParameterException("There is no parameter " + name);
  }

  @Deprecated
  @Override
  protected @Nullable Object engineGetParameter(String name) {
    if (algorithm.contains("RSA")) {
      throw new UnsupportedOperationException("RSA signatures have no named parameters");
    }
    return null;
  }

  private interface Init {
    void on(Scheme scheme) throws InvalidKeyException;
  }
}
