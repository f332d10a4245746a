package org.limber.provider.dsa;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.interfaces.DSAKey;
import java.security.interfaces.DSAParams;
import java.security.interfaces.DSAPrivateKey;
import java.security.interfaces.DSAPublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.Residue;
import org.limber.provider.common.Generator;
import org.limber.provider.common.Hash;
import org.limber.provider.common.Scheme;
import org.limber.provider.common.Secrets;

/**
 * DSA of FIPS 186-4, sections 4.6 and 4.7. The nonce k exists only as bytes and residues of q's
 * length.
 */
final class DsaScheme implements Scheme {
  private static final int RAW_DIGEST_LENGTH = 20;

  /** At least half of all draws are in range, so only a broken source or key uses these up. */
  private static final int DRAWS = 256;

  private final Hash hash;
  private final DsaFormat format;
  private final MessageDigest digest;
  private @Nullable Prepared key;
  private @Nullable SecureRandom random;

  /** The value is x in a private key, and y in a public one. */
  private record Prepared(BigInteger g, Generator generator, Modulus q, BigInteger value) {}

  DsaScheme(Hash hash, DsaFormat format) throws NoSuchAlgorithmException {
    this.hash = hash;
    this.format = format;
    this.digest = hash.newDigest();
  }

  @Override
  public void initSign(PrivateKey privateKey, SecureRandom source) throws InvalidKeyException {
    if (!(privateKey instanceof DSAPrivateKey dsa)) {
      throw new InvalidKeyException("Not a DSA private key");
    }
    Prepared prepared = prepare(dsa, dsa::getX);
    if (hash != Hash.NONE && prepared.q.value().bitLength() > 8 * hash.length) {
      throw new InvalidKeyException(
          "The security strength of " + hash.algorithm + " is not sufficient for this key size");
    }
    key = prepared;
    random = source;
  }

  @Override
  public void initVerify(PublicKey publicKey) throws InvalidKeyException {
    if (!(publicKey instanceof DSAPublicKey dsa)) {
      throw new InvalidKeyException("Not a DSA public key");
    }
    key = prepare(dsa, dsa::getY);
  }

  private Prepared prepare(DSAKey dsa, Supplier<BigInteger> value) throws InvalidKeyException {
    DSAParams group = dsa.getParams();
    if (group == null) {
      throw new InvalidKeyException("The DSA key has no parameters");
    }
    digest.reset();
    try {
      Modulus q = Generator.prepared(group.getQ());
      Generator generator = Generator.of(group.getP(), group.getG(), q.byteLength());
      return new Prepared(group.getG(), generator, q, Objects.requireNonNull(value.get()));
    } catch (RuntimeException e) {
      throw new InvalidKeyException("Cannot use the DSA key's numbers", e);
    }
  }

  @Override
  public void update(byte[] bytes, int offset, int length) {
    digest.update(bytes, offset, length);
  }

  @Override
  public byte[] sign() throws SignatureException {
    Prepared signer = Scheme.initialized(key);
    Modulus q = signer.q;
    Residue z = message(q);
    byte[] limit = Limber.toUnsignedBytes(q.value());
    for (int draw = 0; draw < DRAWS; draw++) {
      // Rejection leaves no bias (appendix B.2.2), and shows nothing of the k that is kept.
      byte[] bytes = Secrets.randomBits(q.value().bitLength(), Secrets.random(random));
      try {
        Residue k = q.residue(bytes);
        if (Secrets.less(bytes, limit) != 0 && !k.isZero()) {
          Residue r = q.residue(signer.generator.pow(bytes).toBytes());
          Residue s = q.residue(signer.value).multiply(r).add(z).multiply(inverse(k));
          if (!r.isZero() && !s.isZero()) {
            return format.encode(r.toBytes(), s.toBytes());
          }
        }
      } finally {
        Secrets.wipe(bytes);
      }
    }
    throw new SignatureException("No k gave a signature: the SecureRandom or the key is broken");
  }

  @Override
  public boolean verify(byte[] signature) throws SignatureException {
    Prepared verifier = Scheme.initialized(key);
    Modulus q = verifier.q;
    Residue z = message(q);
    BigInteger[] pair = format.decode(signature);
    for (BigInteger number : pair) {
      if (number.signum() == 0 || number.compareTo(q.value()) >= 0) {
        throw new SignatureException("Invalid signature: out of range values");
      }
    }
    Residue r = q.residue(pair[0]);
    Residue w = inverse(q.residue(pair[1]));
    BigInteger v =
        verifier
            .generator
            .modulus()
            .productOfPublicPowers(
                List.of(verifier.g, verifier.value),
                List.of(z.multiply(w).toBigInteger(), r.multiply(w).toBigInteger()));
    return q.residue(v).equals(r);
  }

  /** Returns z: as many of the digest's first bytes as q has whole bytes. */
  private Residue message(Modulus q) throws SignatureException {
    byte[] hashed = digest.digest();
    if (hash == Hash.NONE && hashed.length != RAW_DIGEST_LENGTH) {
      throw new SignatureException("Data for RawDSA must be exactly 20 bytes long");
    }
    return q.residue(Arrays.copyOf(hashed, Math.min(hashed.length, q.value().bitLength() / 8)));
  }

  private static Residue inverse(Residue number) throws SignatureException {
    try {
      return number.inverse();
    } catch (ArithmeticException e) {
      throw new SignatureException("The DSA key's q is not prime", e);
    }
  }
}
