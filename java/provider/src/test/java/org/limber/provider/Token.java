package org.limber.provider;

import java.math.BigInteger;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;

/** Stands in for a hardware token: it signs with keys whose numbers nobody else can read. */
final class Token extends Provider {
  /** A key with no numbers and no encoding. */
  static class Handle implements PrivateKey {
    final PrivateKey inside;

    Handle(PrivateKey inside) {
      this.inside = inside;
    }

    @Override
    public String getAlgorithm() {
      return "RSA";
    }

    @Override
    public String getFormat() {
      return null;
    }

    @Override
    public byte[] getEncoded() {
      return null;
    }
  }

  /** Some tokens' keys have the RSA interface, and refuse when it is used. */
  static final class RsaHandle extends Handle implements RSAPrivateKey {
    RsaHandle(PrivateKey inside) {
      super(inside);
    }

    @Override
    public BigInteger getModulus() {
      return ((RSAKey) inside).getModulus();
    }

    @Override
    public BigInteger getPrivateExponent() {
      throw new UnsupportedOperationException("The key is sensitive");
    }
  }

  Token() {
    super("Token", "1", "");
    for (String name : List.of("SHA256withRSA", "RSASSA-PSS")) {
      putService(
          new Service(this, "Signature", name, "Token", null, null) {
            @Override
            public Object newInstance(Object unused) throws NoSuchAlgorithmException {
              return signer(Signature.getInstance(name, Fixtures.jdk()));
            }
          });
    }
  }

  private static SignatureSpi signer(Signature jdk) {
    return new SignatureSpi() {
      @Override
      protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
        if (!(key instanceof Handle handle)) {
          throw new InvalidKeyException("Not a key of this token");
        }
        jdk.initSign(handle.inside, appRandom);
      }

      @Override
      protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
        throw new InvalidKeyException("This token only signs");
      }

      @Override
      protected void engineSetParameter(AlgorithmParameterSpec spec)
          throws InvalidAlgorithmParameterException {
        jdk.setParameter(spec);
      }

      @Override
      protected void engineUpdate(byte b) throws SignatureException {
        jdk.update(b);
      }

      @Override
      protected void engineUpdate(byte[] bytes, int offset, int length) throws SignatureException {
        jdk.update(bytes, offset, length);
      }

      @Override
      protected byte[] engineSign() throws SignatureException {
        return jdk.sign();
      }

      @Override
      protected boolean engineVerify(byte[] signature) {
        throw new UnsupportedOperationException();
      }

      @Deprecated
      @Override
      protected void engineSetParameter(String name, Object value) {
        throw new UnsupportedOperationException();
      }

      @Deprecated
      @Override
      protected Object engineGetParameter(String name) {
        throw new UnsupportedOperationException();
      }
    };
  }
}
