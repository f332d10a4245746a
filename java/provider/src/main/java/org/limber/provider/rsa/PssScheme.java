package org.limber.provider.rsa;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.PSSParameterSpec;
import org.jspecify.annotations.Nullable;
import org.limber.provider.common.Providers;
import org.limber.provider.common.Scheme;
import org.limber.provider.common.Secrets;

/** RSASSA-PSS of RFC 8017, section 8.1. The key and the parameters may come in either order. */
final class PssScheme implements Scheme {
  private @Nullable PSSParameterSpec spec;
  private @Nullable PssEncoding encoding;
  private @Nullable RsaKey key;
  private @Nullable SecureRandom random;
  private boolean inMessage;

  @Override
  public void initSign(PrivateKey privateKey, SecureRandom source) throws InvalidKeyException {
    init(privateKey);
    random = source;
  }

  @Override
  public void initVerify(PublicKey publicKey) throws InvalidKeyException {
    init(publicKey);
  }

  private void init(Key given) throws InvalidKeyException {
    RsaKey prepared = RsaKey.of(given);
    if (encoding != null) {
      try {
        check(prepared, encoding);
      } catch (InvalidAlgorithmParameterException e) {
        throw new InvalidKeyException(e.getMessage(), e);
      }
      encoding.digest().reset();
    }
    key = prepared;
    inMessage = false;
  }

  @Override
  public void forgetKey() {
    key = null;
    inMessage = false;
  }

  @Override
  public void setParameter(@Nullable AlgorithmParameterSpec given)
      throws InvalidAlgorithmParameterException {
    if (!(given instanceof PSSParameterSpec pss)) {
      throw new InvalidAlgorithmParameterException("The parameters must be a PSSParameterSpec");
    }
    PssEncoding chosen = new PssEncoding(pss);
    if (key != null) {
      check(key, chosen);
    }
    if (inMessage) {
      throw new ProviderException("The parameters cannot change in the middle of a message");
    }
    spec = pss;
    encoding = chosen;
  }

  private static void check(RsaKey key, PssEncoding encoding)
      throws InvalidAlgorithmParameterException {
    if (key.restriction() instanceof PSSParameterSpec limits
        && !encoding.isWithin(new PssEncoding(limits))) {
      throw new InvalidAlgorithmParameterException("The key is restricted to other PSS parameters");
    }
    if (!encoding.fits(key.bits())) {
      throw new InvalidAlgorithmParameterException("The key is too short for this digest and salt");
    }
  }

  @Override
  public @Nullable AlgorithmParameters getParameters() {
    return spec == null ? null : Providers.parameters("RSASSA-PSS", spec);
  }

  @Override
  public void update(byte[] bytes, int offset, int length) throws SignatureException {
    encoding().digest().update(bytes, offset, length);
    inMessage = true;
  }

  @Override
  public byte[] sign() throws SignatureException {
    PssEncoding pss = encoding();
    RsaKey signer = Scheme.initialized(key);
    byte[] salt = new byte[pss.saltLength()];
    Secrets.random(random).nextBytes(salt);
    inMessage = false;
    return signer.applyForSignature(pss.encode(salt, signer.bits()));
  }

  @Override
  public boolean verify(byte[] signature) throws SignatureException {
    PssEncoding pss = encoding();
    RsaKey verifier = Scheme.initialized(key);
    try {
      byte[] block = verifier.recover(signature);
      return block != null && pss.matches(block, verifier.bits());
    } finally {
      pss.digest().reset();
      inMessage = false;
    }
  }

  private PssEncoding encoding() throws SignatureException {
    if (encoding == null) {
      throw new SignatureException("RSASSA-PSS needs parameters: call setParameter first");
    }
    return encoding;
  }
}
