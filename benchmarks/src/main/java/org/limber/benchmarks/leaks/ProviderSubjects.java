package org.limber.benchmarks.leaks;

import static org.limber.measure.Call.unchecked;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.interfaces.RSAPublicKey;
import java.util.List;
import java.util.concurrent.Callable;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.DHPrivateKeySpec;
import javax.crypto.spec.DHPublicKeySpec;
import org.limber.Limber;
import org.limber.benchmarks.leaks.Subject.Experiment;
import org.limber.measure.Call;
import org.limber.measure.Draw;
import org.limber.provider.LimberProvider;

/** The provider's private operations. */
final class ProviderSubjects {
  private static final int FEWEST_BITS = 1024;

  private ProviderSubjects() {}

  static List<Subject> all() {
    return List.of(
        // Manger's attack needs to tell a plaintext with leading zeros, and Bleichenbacher's one
        // that starts with 00 02. Under a padding both classes are invalid, and both throw.
        decryption("rsa-leading-zeros", "NoPadding", 64),
        decryption("rsa-oaep-padding", "OAEPPadding", 8),
        decryption("rsa-pkcs1-padding", "PKCS1Padding", 14),
        new Subject("dh-private-key", false, FEWEST_BITS, d -> unchecked(() -> agreement(d))));
  }

  private static Subject decryption(String name, String padding, int leadingZeros) {
    return new Subject(
        name, false, FEWEST_BITS, draw -> unchecked(() -> decryption(draw, padding, leadingZeros)));
  }

  /** The secret is the padded plaintext. The fixed one has one bit, and then only ones. */
  private static Experiment decryption(Draw draw, String padding, int leadingZeros)
      throws GeneralSecurityException {
    Provider provider = new LimberProvider();
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA", provider);
    generator.initialize(draw.bits());
    KeyPair keys = generator.generateKeyPair();
    RSAPublicKey key = (RSAPublicKey) keys.getPublic();
    Cipher cipher = Cipher.getInstance("RSA/ECB/" + padding, provider);
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    int bytes = (draw.bits() + Byte.SIZE - 1) / Byte.SIZE;
    int length = bytes * Byte.SIZE - leadingZeros;
    return new Experiment(
        BigInteger.ONE.shiftLeft(length - 2).subtract(BigInteger.ONE).setBit(length - 1),
        () -> draw.number(draw.bits() - 1),
        plain -> {
          BigInteger encrypted = Limber.modPow(plain, key.getPublicExponent(), key.getModulus());
          byte[] block = Limber.toUnsignedBytes(encrypted, bytes);
          return () -> unchecked(() -> decrypt(cipher, block));
        });
  }

  /** Returns the plaintext, or the block itself if its padding is bad. */
  private static byte[] decrypt(Cipher cipher, byte[] block) throws GeneralSecurityException {
    try {
      return cipher.doFinal(block);
    } catch (BadPaddingException e) {
      return block;
    }
  }

  private static Experiment agreement(Draw draw) throws GeneralSecurityException {
    BigInteger p = draw.odd();
    BigInteger g = BigInteger.TWO;
    KeyFactory factory = KeyFactory.getInstance("DH");
    PublicKey peer = factory.generatePublic(new DHPublicKeySpec(draw.below(p), p, g));
    KeyAgreement agreement = KeyAgreement.getInstance("DH", new LimberProvider());
    return new Experiment(
        Subjects.sparse(256),
        () -> draw.number(256),
        x -> {
          PrivateKey key = unchecked(() -> factory.generatePrivate(new DHPrivateKeySpec(x, p, g)));
          return agree(agreement, key, peer);
        });
  }

  private static Call agree(KeyAgreement agreement, PrivateKey key, PublicKey peer) {
    Callable<byte[]> steps =
        () -> {
          agreement.init(key);
          agreement.doPhase(peer, true);
          return agreement.generateSecret();
        };
    return () -> unchecked(steps);
  }
}
