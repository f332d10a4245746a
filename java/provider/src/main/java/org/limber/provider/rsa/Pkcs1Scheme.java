package org.limber.provider.rsa;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.limber.provider.common.Der;
import org.limber.provider.common.Hash;
import org.limber.provider.common.Scheme;

/** RSASSA-PKCS1-v1_5 of RFC 8017, section 8.2. Verifying encodes again, and parses nothing. */
final class Pkcs1Scheme implements Scheme {
  /** For each digest, what stands before it in a DigestInfo. */
  private static final Map<Hash, byte[]> PREFIXES = new ConcurrentHashMap<>();

  private final Hash hash;
  private final MessageDigest digest;
  private @Nullable RsaKey key;

  Pkcs1Scheme(Hash hash) throws NoSuchAlgorithmException {
    this.hash = hash;
    this.digest = hash.newDigest();
  }

  @Override
  public void initSign(PrivateKey privateKey, SecureRandom random) throws InvalidKeyException {
    init(privateKey);
  }

  @Override
  public void initVerify(PublicKey publicKey) throws InvalidKeyException {
    init(publicKey);
  }

  private void init(Key given) throws InvalidKeyException {
    RsaKey prepared = RsaKey.of(given);
    if (hash != Hash.NONE && prepared.restriction() != null) {
      throw new InvalidKeyException("The key's parameters restrict it to RSASSA-PSS");
    }
    if (prefix().length + hash.length > padding(prepared).capacity()) {
      throw new InvalidKeyException("The key is too short for a signature with " + hash.algorithm);
    }
    key = prepared;
    digest.reset();
  }

  @Override
  public void update(byte[] bytes, int offset, int length) {
    digest.update(bytes, offset, length);
  }

  @Override
  public byte[] sign() throws SignatureException {
    RsaKey signer = Scheme.initialized(key);
    Pkcs1Padding padding = padding(signer);
    byte[] message = join(prefix(), digest.digest());
    if (message.length > padding.capacity()) {
      throw new SignatureException("Data must not be longer than " + padding.capacity() + " bytes");
    }
    return signer.applyForSignature(padding.forSigning(message));
  }

  @Override
  public boolean verify(byte[] signature) throws SignatureException {
    RsaKey verifier = Scheme.initialized(key);
    byte[] hashed = digest.digest();
    // The JDK lets only a raw signature lose its leading zeros.
    boolean widen = hash == Hash.NONE && signature.length < verifier.length();
    byte[] block =
        verifier.recover(widen ? Padding.rightAligned(signature, verifier.length()) : signature);
    // RFC 8017, appendix B.1, asks that a digest's NULL parameters may be left out.
    return block != null
        && (holds(block, join(prefix(), hashed))
            || holds(block, join(prefix(hash, new byte[0]), hashed)));
  }

  private static boolean holds(byte[] block, byte[] message) {
    Pkcs1Padding padding = new Pkcs1Padding(block.length, true);
    return message.length <= padding.capacity()
        && MessageDigest.isEqual(block, padding.forSigning(message));
  }

  private static Pkcs1Padding padding(RsaKey key) {
    return new Pkcs1Padding(key.length(), true);
  }

  private byte[] prefix() {
    return PREFIXES.computeIfAbsent(hash, h -> prefix(h, Der.of(Der.NULL)));
  }

  private static byte[] prefix(Hash hash, byte[] parameters) {
    if (hash == Hash.NONE) {
      return new byte[0];
    }
    byte[] algorithm = Der.of(Der.SEQUENCE, Der.oid(hash.oid), parameters);
    byte[] info = Der.of(Der.SEQUENCE, algorithm, Der.of(Der.OCTET_STRING, new byte[hash.length]));
    return Arrays.copyOf(info, info.length - hash.length);
  }

  private static byte[] join(byte[] prefix, byte[] hashed) {
    return ByteBuffer.allocate(prefix.length + hashed.length).put(prefix).put(hashed).array();
  }
}
