package org.limber.provider.common;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/** Another provider's signature, for a key that only it can use. */
record ForeignScheme(Signature delegate) implements Scheme {
  @Override
  public void initSign(PrivateKey key, SecureRandom random) throws InvalidKeyException {
    delegate.initSign(key, random);
  }

  @Override
  public void initVerify(PublicKey key) throws InvalidKeyException {
    delegate.initVerify(key);
  }

  @Override
  public void setParameter(@Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    delegate.setParameter(spec);
  }

  @Override
  public @Nullable AlgorithmParameters getParameters() {
    return delegate.getParameters();
  }

  @Override
  public void update(byte[] bytes, int offset, int length) throws SignatureException {
    delegate.update(bytes, offset, length);
  }

  @Override
  public byte[] sign() throws SignatureException {
    return delegate.sign();
  }

  @Override
  public boolean verify(byte[] signature) throws SignatureException {
    return delegate.verify(signature);
  }
}
