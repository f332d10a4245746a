package org.limber.provider.rsa;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.bytes;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.raw;
import static org.limber.provider.Fixtures.rsa;
import static org.limber.provider.Fixtures.seeded;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.MGF1ParameterSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import org.limber.provider.Fixtures;

/** Gives chosen blocks to the paddings and to the JDK's, which must agree. */
class PaddingFuzzTest {
  private static final KeyPair KEYS = rsa(512);
  private static final int LENGTH = 64;
  private static final Map<String, byte[]> ENCODINGS = new HashMap<>();

  /** Returns a block that differs from a valid one where the input is not zero. */
  private static byte[] changed(byte[] valid, byte[] input) {
    byte[] block = valid.clone();
    for (int i = 0; i < Math.min(input.length, block.length); i++) {
      block[i] ^= input[i];
    }
    block[0] &= 0x7f;
    return block;
  }

  private static void decryptsLikeJdk(String name, Key key, byte[] ciphertext) {
    assertLikeJdk(
        name, p -> RsaCipherTest.cipher(name, p, Cipher.DECRYPT_MODE, key).doFinal(ciphertext));
  }

  @FuzzTest
  void pkcs1(byte[] input) throws GeneralSecurityException {
    byte[] encryption = changed(new Pkcs1Padding(LENGTH, false).pad(MESSAGE, seeded(1)), input);
    decryptsLikeJdk("RSA", KEYS.getPrivate(), raw(KEYS.getPublic(), encryption));
    byte[] signature = changed(new Pkcs1Padding(LENGTH, true).pad(MESSAGE, seeded(1)), input);
    decryptsLikeJdk(
        "RSA", KEYS.getPublic(), RsaKey.of(KEYS.getPrivate()).applyForSignature(signature));
  }

  /** The change is made under the masks, or the label's hash would hide every later check. */
  @FuzzTest
  void oaep(byte[] input) throws GeneralSecurityException {
    Padding padding =
        new OaepPadding(
            LENGTH,
            new OAEPParameterSpec(
                "SHA-1", "MGF1", MGF1ParameterSpec.SHA1, PSource.PSpecified.DEFAULT));
    byte[] unmasked = padding.pad(bytes(8), seeded(1));
    assertEquals(LENGTH - 8, padding.unpad(unmasked));
    byte[] block = changed(unmasked, input);
    Mgf1 mgf = new Mgf1(MessageDigest.getInstance("SHA-1"));
    mgf.mask(block, 21, LENGTH, 1, 21);
    mgf.mask(block, 1, 21, 21, LENGTH);
    decryptsLikeJdk("RSA/ECB/OAEPPadding", KEYS.getPrivate(), raw(KEYS.getPublic(), block));
  }

  @FuzzTest
  void signatures(byte[] input) throws GeneralSecurityException {
    for (String name : List.of("SHA256withRSA", "RSASSA-PSS")) {
      if (!ENCODINGS.containsKey(name)) {
        ENCODINGS.put(
            name,
            raw(
                KEYS.getPublic(),
                Fixtures.sign(signature(name, jdk()), KEYS.getPrivate(), MESSAGE)));
      }
      byte[] signed =
          RsaKey.of(KEYS.getPrivate()).applyForSignature(changed(ENCODINGS.get(name), input));
      assertLikeJdk(
          name, p -> Fixtures.verify(signature(name, p), KEYS.getPublic(), MESSAGE, signed));
    }
  }

  /** The JDK reads some encodings that are not DER, so only what Limber takes is compared. */
  @FuzzTest
  void dsaEncoding(byte[] input) {
    PublicKey key = Fixtures.keys("DSA", 512).getPublic();
    Object ours =
        Fixtures.outcome(() -> Fixtures.verify(signature("DSA", LIMBER), key, MESSAGE, input));
    if (ours != SignatureException.class) {
      assertEquals(
          Fixtures.outcome(() -> Fixtures.verify(signature("DSA", jdk()), key, MESSAGE, input)),
          ours);
    }
  }

  private static Signature signature(String name, Provider provider)
      throws GeneralSecurityException {
    Signature signature = Signature.getInstance(name, provider);
    if (name.equals("RSASSA-PSS")) {
      signature.setParameter(Fixtures.pss("SHA-1", "SHA-1", 20));
    }
    return signature;
  }
}
