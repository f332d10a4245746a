package org.limber.provider.dh;

import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.DESKeySpec;
import javax.crypto.spec.DESedeKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.limber.provider.common.Secrets;

/** The keys that {@code KeyAgreement.generateSecret(String)} can make of a shared secret. */
enum DhSecret {
  GENERIC,
  TLSPREMASTERSECRET,

  // These only cut the secret short. As in SunJCE, they need a system property.
  AES,
  BLOWFISH,
  DES,
  DESEDE,
  TRIPLEDES;

  static DhSecret named(@Nullable String algorithm) throws NoSuchAlgorithmException {
    for (DhSecret kind : values()) {
      if (kind.name().equalsIgnoreCase(algorithm)
          && (kind == GENERIC
              || kind == TLSPREMASTERSECRET
              || Boolean.getBoolean("jdk.crypto.KeyAgreement.legacyKDF"))) {
        return kind;
      }
    }
    throw new NoSuchAlgorithmException("Unsupported secret key algorithm: " + algorithm);
  }

  SecretKey key(byte[] secret, String algorithm)
      throws NoSuchAlgorithmException, InvalidKeyException {
    try {
      return switch (this) {
        case GENERIC -> new SecretKeySpec(secret, algorithm);
        case TLSPREMASTERSECRET -> withoutLeadingZeros(secret);
        case AES ->
            new SecretKeySpec(secret, 0, Math.max(16, Math.min(32, secret.length & ~7)), "AES");
        case BLOWFISH -> new SecretKeySpec(secret, 0, Math.min(56, secret.length), "Blowfish");
        case DES -> SecretKeyFactory.getInstance("DES").generateSecret(new DESKeySpec(secret));
        case DESEDE, TRIPLEDES ->
            SecretKeyFactory.getInstance("DESede").generateSecret(new DESedeKeySpec(secret));
      };
    } catch (InvalidKeySpecException | IllegalArgumentException e) {
      throw new InvalidKeyException("The shared secret is too short for " + algorithm, e);
    }
  }

  /** RFC 5246, section 8.1.2, demands this, though the length then shows. */
  private static SecretKey withoutLeadingZeros(byte[] secret) {
    int zeros = 0;
    int leading = -1;
    for (byte b : secret) {
      leading &= Secrets.equal(b, 0);
      zeros -= leading;
    }
    return new SecretKeySpec(secret, zeros, secret.length - zeros, "TlsPremasterSecret");
  }
}
