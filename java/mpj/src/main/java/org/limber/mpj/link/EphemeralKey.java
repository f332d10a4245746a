package org.limber.mpj.link;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.KeyAgreement;

/** An X25519 key for one handshake. It is never stored, so no later theft opens a recording. */
final class EphemeralKey {
  private static final String CURVE = "X25519";

  private final KeyPair pair;

  EphemeralKey() throws IOException {
    try {
      pair = KeyPairGenerator.getInstance(CURVE).generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new IOException(
          "this JVM lacks " + CURVE + "; before JDK 22, that is in the module jdk.crypto.ec");
    }
  }

  /** Returns the public key in the form of RFC 8410, which has 44 bytes. */
  byte[] publicKey() {
    return pair.getPublic().getEncoded();
  }

  /** Returns the secret that this key shares with the holder of that one. */
  byte[] agree(byte[] publicKey) throws IOException {
    try {
      KeyAgreement agreement = KeyAgreement.getInstance(CURVE);
      agreement.init(pair.getPrivate());
      agreement.doPhase(
          KeyFactory.getInstance(CURVE).generatePublic(new X509EncodedKeySpec(publicKey)), true);
      return agreement.generateSecret();
    } catch (GeneralSecurityException e) {
      throw new IOException("the other side sent no valid " + CURVE + " key");
    }
  }
}
