package org.limber.provider;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SignatureException;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.security.auth.Destroyable;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;

/** An RSA key, public or private, prepared for its primitive (RFC 8017, section 5). Thread-safe. */
final class RsaKey {
  /** The JDK's limit, and that of Limber's timing promise. */
  static final int MAX_BITS = 16384;

  private static final KeyCache<RsaKey> PREPARED = new KeyCache<>();

  /** Raises a number below the modulus to the key's exponent. Both have the modulus's length. */
  interface Primitive {
    byte[] apply(byte[] block) throws BadPaddingException;
  }

  private final int bits;
  private final byte[] modulus;
  private final @Nullable AlgorithmParameterSpec restriction;
  private final Primitive primitive;

  private RsaKey(RSAKey key, Primitive primitive) {
    this.bits = key.getModulus().bitLength();
    this.modulus = Limber.toUnsignedBytes(key.getModulus());
    this.restriction = key.getParams();
    this.primitive = primitive;
  }

  /**
   * Returns the prepared form of any key that the JDK's RSA takes.
   *
   * @throws InvalidKeyException for any other, which lets the JCA try the next provider
   */
  static RsaKey of(@Nullable Key key) throws InvalidKeyException {
    if (key == null || (key instanceof Destroyable secret && secret.isDestroyed())) {
      throw new InvalidKeyException("The key is null or destroyed");
    }
    try {
      return key instanceof RSAKey rsa
          ? PREPARED.get(key, List.of(rsa.getModulus()), () -> prepare(key))
          : prepare(key);
    } catch (RuntimeException e) {
      throw new InvalidKeyException("Cannot read the RSA key's numbers", e);
    }
  }

  /** The JDK's key factory applies its limits, and decodes a key that has only an encoding. */
  private static RsaKey prepare(Key given) throws InvalidKeyException {
    boolean pss = given.getAlgorithm().toUpperCase(Locale.ROOT).contains("PSS");
    Key key;
    try {
      key = Providers.keyFactory(pss ? "RSASSA-PSS" : "RSA").translateKey(given);
    } catch (NoSuchAlgorithmException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
    if (!(key instanceof RSAKey rsa) || rsa.getModulus().bitLength() > MAX_BITS) {
      throw new InvalidKeyException("Not an RSA key of up to " + MAX_BITS + " bits");
    }
    return new RsaKey(
        rsa,
        key instanceof RSAPrivateKey secret
            ? RsaPrivate.of(secret)
            : new RsaPublic((RSAPublicKey) key));
  }

  int bits() {
    return bits;
  }

  /** Returns the length of a block in bytes. */
  int length() {
    return modulus.length;
  }

  /** Returns the parameters that an RSASSA-PSS key is restricted to, if any. */
  @Nullable AlgorithmParameterSpec restriction() {
    return restriction;
  }

  /** Returns whether the block is below the modulus, in constant time. */
  boolean contains(byte[] block) {
    return Secrets.less(block, modulus) != 0;
  }

  /**
   * Applies the key to a block that it contains, in constant time.
   *
   * @throws BadPaddingException as SunJCE does, if a private key's result fails its check
   */
  byte[] apply(byte[] block) throws BadPaddingException {
    return primitive.apply(block);
  }

  /** Returns the signature of an encoded message. */
  byte[] sign(byte[] block) throws SignatureException {
    try {
      return apply(block);
    } catch (BadPaddingException e) {
      throw new SignatureException("Could not sign data", e);
    }
  }

  /**
   * Returns the encoded message in a signature, or null if the signature is not below the modulus.
   */
  byte @Nullable [] recover(byte[] signature) throws SignatureException {
    if (signature.length != length()) {
      throw new SignatureException(
          "Bad signature length: got " + signature.length + " but was expecting " + length());
    }
    return contains(signature) ? sign(signature) : null;
  }
}
