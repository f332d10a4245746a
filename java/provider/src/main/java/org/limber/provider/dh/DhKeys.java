package org.limber.provider.dh;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.spec.DHParameterSpec;
import org.limber.provider.common.Der;
import org.limber.provider.common.Providers;
import org.limber.provider.common.Secrets;

/**
 * Makes the JDK's Diffie-Hellman keys. It goes through their encodings (PKCS #3), because the plain
 * key specs have no place for the exponent's length.
 */
final class DhKeys {
  static final String OID = "1.2.840.113549.1.3.1";

  private static final byte[] ENCODED_OID = Der.oid(OID);

  private DhKeys() {}

  static PublicKey publicKey(BigInteger y, DHParameterSpec group) {
    byte[] encoded =
        Der.of(Der.SEQUENCE, algorithm(group), Der.of(Der.BIT_STRING, new byte[1], Der.integer(y)));
    try {
      return Providers.keyFactory("DiffieHellman").generatePublic(new X509EncodedKeySpec(encoded));
    } catch (GeneralSecurityException e) {
      throw new ProviderException("The key factory refused a Diffie-Hellman public key", e);
    }
  }

  static PrivateKey privateKey(BigInteger x, DHParameterSpec group) {
    byte[] encoded =
        Der.of(
            Der.SEQUENCE,
            Der.integer(BigInteger.ZERO),
            algorithm(group),
            Der.of(Der.OCTET_STRING, Der.integer(x)));
    try {
      return Providers.keyFactory("DiffieHellman")
          .generatePrivate(new PKCS8EncodedKeySpec(encoded));
    } catch (GeneralSecurityException e) {
      throw new ProviderException("The key factory refused a Diffie-Hellman private key", e);
    } finally {
      Secrets.wipe(encoded);
    }
  }

  private static byte[] algorithm(DHParameterSpec group) {
    byte[] length = group.getL() == 0 ? new byte[0] : Der.integer(BigInteger.valueOf(group.getL()));
    return Der.of(
        Der.SEQUENCE,
        ENCODED_OID,
        Der.of(Der.SEQUENCE, Der.integer(group.getP()), Der.integer(group.getG()), length));
  }
}
