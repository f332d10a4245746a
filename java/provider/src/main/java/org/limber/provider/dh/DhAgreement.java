package org.limber.provider.dh;

import java.math.BigInteger;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.interfaces.DHPrivateKey;
import javax.crypto.interfaces.DHPublicKey;
import javax.crypto.spec.DHParameterSpec;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.Residue;
import org.limber.provider.common.Generator;
import org.limber.provider.common.Secrets;

/**
 * The Diffie-Hellman agreement (PKCS #3, section 8). A secret has the length of p, as in SunJCE.
 */
final class DhAgreement extends KeyAgreementSpi {
  private @Nullable Own own;
  private @Nullable Residue peer;

  private record Own(DHParameterSpec group, Modulus p, BigInteger x) {}

  @Override
  protected void engineInit(Key key, @Nullable SecureRandom random) throws InvalidKeyException {
    own = null;
    peer = null;
    if (!(key instanceof DHPrivateKey dh)) {
      throw new InvalidKeyException("Not a Diffie-Hellman private key");
    }
    try {
      DHParameterSpec group = new DHParameterSpec(dh.getParams().getP(), dh.getParams().getG());
      own = new Own(group, Generator.prepared(group.getP()), Objects.requireNonNull(dh.getX()));
    } catch (RuntimeException e) {
      throw new InvalidKeyException("Cannot use the Diffie-Hellman key's numbers", e);
    }
  }

  @Override
  protected void engineInit(
      Key key, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (spec != null && !(spec instanceof DHParameterSpec)) {
      throw new InvalidAlgorithmParameterException("The parameters must be a DHParameterSpec");
    }
    engineInit(key, random);
    if (spec instanceof DHParameterSpec group) {
      requireSameGroup(group);
    }
  }

  @Override
  protected @Nullable Key engineDoPhase(Key key, boolean lastPhase) throws InvalidKeyException {
    if (!(key instanceof DHPublicKey dh)) {
      throw new InvalidKeyException("Not a Diffie-Hellman public key");
    }
    requireSameGroup(dh.getParams());
    BigInteger p = own().group.getP();
    BigInteger y = dh.getY();
    if (y.compareTo(BigInteger.ONE) <= 0 || y.compareTo(p.subtract(BigInteger.ONE)) >= 0) {
      throw new InvalidKeyException("The Diffie-Hellman public value is not from 2 to p - 2");
    }
    if (Limber.mod(p, y).signum() == 0) {
      throw new InvalidKeyException(
          "The Diffie-Hellman public value divides p, which is not prime");
    }
    peer = own().p.residue(y);
    return lastPhase ? null : DhKeys.publicKey(secret().toBigInteger(), own().group);
  }

  @Override
  protected byte[] engineGenerateSecret() {
    return secret().toBytes();
  }

  @Override
  protected int engineGenerateSecret(byte @Nullable [] output, int offset)
      throws ShortBufferException {
    peer();
    int length = own().p.byteLength();
    if (output == null || output.length - offset < length) {
      throw new ShortBufferException("Need " + length + " bytes for the secret");
    }
    byte[] secret = engineGenerateSecret();
    System.arraycopy(secret, 0, output, offset, length);
    Secrets.wipe(secret);
    return length;
  }

  @Override
  protected SecretKey engineGenerateSecret(@Nullable String algorithm)
      throws NoSuchAlgorithmException, InvalidKeyException {
    DhSecret kind = DhSecret.named(algorithm);
    byte[] secret = engineGenerateSecret();
    try {
      return kind.key(secret, Objects.requireNonNull(algorithm));
    } finally {
      Secrets.wipe(secret);
    }
  }

  /** Finishes the agreement, and leaves it ready for another peer. */
  private Residue secret() {
    Residue base = peer();
    peer = null;
    Residue secret = base.pow(own().x);
    Residue one = own().p.one();
    // NIST SP 800-56A, section 5.7.1.1. The peer's value had a small order.
    if (secret.isZero() || secret.equals(one) || secret.add(one).isZero()) {
      throw new ProviderException("The shared secret is not from 2 to p - 2");
    }
    return secret;
  }

  private void requireSameGroup(DHParameterSpec other) throws InvalidKeyException {
    DHParameterSpec group = own().group;
    if (!group.getP().equals(other.getP()) || !group.getG().equals(other.getG())) {
      throw new InvalidKeyException("Incompatible parameters: the groups differ");
    }
  }

  private Own own() {
    if (own == null) {
      throw new IllegalStateException("The key agreement is not initialized");
    }
    return own;
  }

  private Residue peer() {
    if (peer == null) {
      throw new IllegalStateException("The key agreement has not had its last phase");
    }
    return peer;
  }
}
