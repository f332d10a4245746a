package org.limber.it.clients;

import static org.limber.it.clients.Checks.decrypt;
import static org.limber.it.clients.Checks.encrypt;
import static org.limber.it.clients.Checks.sign;
import static org.limber.it.clients.Checks.verify;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.security.Signature;
import java.util.List;
import javax.crypto.Cipher;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Crosses Bouncy Castle's RSA with the default provider's, both ways, on Bouncy Castle's keys. */
public final class BouncyCastleRsa {
  public static final int ROUNDS = 300;

  public static void main(String[] args) throws GeneralSecurityException {
    Security.addProvider(new BouncyCastleProvider());
    KeyPair pair = Checks.keys(KeyPairGenerator.getInstance("RSA", "BC"), 1024);

    String name = "SHA256withRSA";
    verify(
        Signature.getInstance(name, "BC"),
        pair.getPublic(),
        sign(Signature.getInstance(name), pair.getPrivate()));
    Signature theirs = Signature.getInstance(name, "BC");
    byte[] signed = null;
    for (int i = 0; i < ROUNDS; i++) {
      signed = sign(theirs, pair.getPrivate());
    }
    verify(Signature.getInstance(name), pair.getPublic(), signed);

    String oaep = "RSA/ECB/OAEPPadding";
    Cipher[] ciphers = {Cipher.getInstance(oaep, "BC"), Cipher.getInstance(oaep)};
    for (int from = 0; from < 2; from++) {
      decrypt(
          ciphers[1 - from],
          pair.getPrivate(),
          Checks.oaep(),
          encrypt(ciphers[from], pair.getPublic(), Checks.oaep()));
    }

    // Names that only Bouncy Castle has must still reach it.
    for (String only : List.of("RSA/None/PKCS1Padding", "RSA/ECB/OAEPWithSHA3-256AndMGF1Padding")) {
      decrypt(
          Cipher.getInstance(only),
          pair.getPrivate(),
          null,
          encrypt(Cipher.getInstance(only), pair.getPublic(), null));
    }
  }
}
