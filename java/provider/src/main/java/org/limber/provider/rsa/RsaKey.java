package org.limber.provider.rsa;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SignatureException;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.security.auth.Destroyable;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.provider.common.Input;
import org.limber.provider.common.Providers;
import org.limber.provider.common.Secrets;

/** An RSA key, public or private, prepared for its primitive (RFC 8017, section 5). Thread-safe. */
final class RsaKey {
  // Apart, so that a flood of peers' keys does not push out a server's own.
  private static final KeyCache<Prepared> PUBLIC_KEYS = new KeyCache<>(8 << 20);
  private static final KeyCache<Prepared> PRIVATE_KEYS = new KeyCache<>(32 << 20);

  /** Raises a number below the modulus to the key's exponent. Both have the modulus's length. */
  interface Primitive {
    byte[] apply(byte[] block) throws BadPaddingException;
  }

  /** All that follows from a key's numbers. */
  private static final class Prepared {
    final int bits;
    final byte[] modulus;
    final Primitive primitive;

    Prepared(RSAKey key) {
      bits = key.getModulus().bitLength();
      modulus = Limber.toUnsignedBytes(key.getModulus());
      primitive =
          key instanceof RSAPrivateKey secret
              ? RsaPrivate.of(secret)
              : new RsaPublic((RSAPublicKey) key);
    }
  }

  private final Prepared prepared;
  private final @Nullable AlgorithmParameterSpec restriction;

  private RsaKey(Key key) throws InvalidKeyException {
    RSAKey snapshot = snapshot(key);
    KeyCache<Prepared> cache = snapshot instanceof RSAPrivateKey ? PRIVATE_KEYS : PUBLIC_KEYS;
    prepared = cache.get(key, snapshot, () -> new Prepared(snapshot));
    restriction = snapshot.getParams();
  }

  /**
   * Returns any key that the JDK's RSA takes, as it is now.
   *
   * @throws InvalidKeyException for any other, which lets the JCA try the next provider
   */
  static RsaKey of(@Nullable Key key) throws InvalidKeyException {
    if (key == null) {
      throw new InvalidKeyException("The key is null");
    }
    try {
      return new RsaKey(key);
    } catch (InvalidKeyException | RuntimeException e) {
      PRIVATE_KEYS.forget(key);
      throw e instanceof InvalidKeyException invalid
          ? invalid
          : new InvalidKeyException("Cannot read the RSA key's numbers", e);
    }
  }

  /**
   * Returns one of the JDK's keys, which never change. Its key factory reads any other, applies its
   * limits, and decodes a key that has only an encoding.
   */
  private static RSAKey snapshot(Key given) throws InvalidKeyException {
    if (given instanceof Destroyable secret && secret.isDestroyed()) {
      throw new InvalidKeyException("The key is destroyed");
    }
    Key key = given;
    if (!given.getClass().getModule().equals(Key.class.getModule())) {
      boolean pss = given.getAlgorithm().toUpperCase(Locale.ROOT).contains("PSS");
      try {
        key = Providers.keyFactory(pss ? "RSASSA-PSS" : "RSA").translateKey(given);
      } catch (NoSuchAlgorithmException e) {
        throw new InvalidKeyException(e.getMessage(), e);
      }
    }
    if (!(key instanceof RSAKey rsa) || rsa.getModulus().bitLength() > Input.MOST_BITS) {
      throw new InvalidKeyException("Not an RSA key of up to " + Input.MOST_BITS + " bits");
    }
    return rsa;
  }

  int bits() {
    return prepared.bits;
  }

  /** Returns the length of a block in bytes. */
  int length() {
    return prepared.modulus.length;
  }

  /** Returns what all uses of the same key share. */
  Primitive primitive() {
    return prepared.primitive;
  }

  /** Returns the parameters that an RSASSA-PSS key is restricted to, if any. */
  @Nullable AlgorithmParameterSpec restriction() {
    return restriction;
  }

  /** Returns whether the block is below the modulus, in constant time. */
  boolean contains(byte[] block) {
    return Secrets.less(block, prepared.modulus) != 0;
  }

  /**
   * Applies the key to a block that it contains, in constant time.
   *
   * @throws BadPaddingException as SunJCE does, if a private key's result fails its check
   */
  byte[] apply(byte[] block) throws BadPaddingException {
    return primitive().apply(block);
  }

  /** As {@link #apply}, with the exception of a signature. */
  byte[] applyForSignature(byte[] block) throws SignatureException {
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
    return contains(signature) ? applyForSignature(signature) : null;
  }
}
