package org.limber.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;

/** What the clients share. They have no test library on their class path. */
final class Checks {
  static final byte[] MESSAGE =
      "A message from a program that knows nothing of Limber".getBytes(UTF_8);

  private Checks() {}

  static void check(boolean condition, String what) {
    if (!condition) {
      throw new AssertionError(what + " failed");
    }
  }

  static byte[] sign(Signature signature, PrivateKey key) throws GeneralSecurityException {
    signature.initSign(key);
    signature.update(MESSAGE);
    return signature.sign();
  }

  static void verify(Signature signature, PublicKey key, byte[] signed)
      throws GeneralSecurityException {
    signature.initVerify(key);
    signature.update(MESSAGE);
    check(signature.verify(signed), signature.getAlgorithm());
  }

  static byte[] encrypt(Cipher cipher, PublicKey key, AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    cipher.init(Cipher.ENCRYPT_MODE, key, spec);
    return cipher.doFinal(MESSAGE);
  }

  static void decrypt(Cipher cipher, PrivateKey key, AlgorithmParameterSpec spec, byte[] ciphertext)
      throws GeneralSecurityException {
    cipher.init(Cipher.DECRYPT_MODE, key, spec);
    check(Arrays.equals(MESSAGE, cipher.doFinal(ciphertext)), cipher.getAlgorithm());
  }

  static OAEPParameterSpec oaep() {
    return new OAEPParameterSpec(
        "SHA-256", "MGF1", MGF1ParameterSpec.SHA256, PSource.PSpecified.DEFAULT);
  }

  static KeyPair keys(KeyPairGenerator generator, int bits) {
    generator.initialize(bits);
    return generator.generateKeyPair();
  }
}
