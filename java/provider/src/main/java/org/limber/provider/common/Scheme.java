package org.limber.provider.common;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/**
 * One signature algorithm, with its state. Most methods are those of {@link
 * java.security.Signature}.
 */
public interface Scheme {
  void initSign(PrivateKey key, SecureRandom random) throws InvalidKeyException;

  void initVerify(PublicKey key) throws InvalidKeyException;

  default void setParameter(@Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (spec != null) {
      throw new InvalidAlgorithmParameterException("This signature takes no parameters");
    }
  }

  /** Drops what the last key and its message would demand of later parameters. */
  default void forgetKey() {}

  default @Nullable AlgorithmParameters getParameters() {
    return null;
  }

  void update(byte[] bytes, int offset, int length) throws SignatureException;

  byte[] sign() throws SignatureException;

  boolean verify(byte[] signature) throws SignatureException;

  /** Returns a part of the state that the JCA has set before it lets a message in. */
  static <T> T initialized(@Nullable T state) throws SignatureException {
    if (state == null) {
      throw new SignatureException("The signature is not initialized");
    }
    return state;
  }
}
