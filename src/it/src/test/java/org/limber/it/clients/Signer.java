package org.limber.it.clients;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import javax.crypto.Cipher;

/** Signs once, and says who did. Given an argument, it first says "ready" and waits for a byte. */
public final class Signer {
  public static void main(String[] args) throws GeneralSecurityException, IOException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(1024);
    KeyPair keys = generator.generateKeyPair();
    if (args.length > 0) {
      System.out.println("ready");
      System.in.read();
    }
    Signature signer = Signature.getInstance("SHA256withRSA");
    signer.initSign(keys.getPrivate());
    Signature verifier = Signature.getInstance("SHA256withRSA", "SunRsaSign");
    verifier.initVerify(keys.getPublic());
    if (!verifier.verify(signer.sign())) {
      throw new AssertionError("The signature is wrong");
    }
    Cipher cipher = Cipher.getInstance("RSA");
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    System.out.print(signer.getProvider().getName() + " " + cipher.getProvider().getName());
  }
}
