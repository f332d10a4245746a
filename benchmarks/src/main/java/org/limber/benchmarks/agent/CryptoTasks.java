package org.limber.benchmarks.agent;

import com.n1analytics.paillier.PaillierContext;
import com.n1analytics.paillier.PaillierPrivateKey;
import com.nimbusds.srp6.SRP6ClientCredentials;
import com.nimbusds.srp6.SRP6ClientSession;
import com.nimbusds.srp6.SRP6CryptoParams;
import com.nimbusds.srp6.SRP6ServerSession;
import com.nimbusds.srp6.SRP6VerifierGenerator;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.crypto.KeyAgreement;
import org.bouncycastle.asn1.teletrust.TeleTrusTNamedCurves;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.math.ec.ECPoint;

/** Cryptography by the JDK and by other libraries. */
final class CryptoTasks {
  /** Held, because the JDK forgets the level of a logger that nothing refers to. */
  private static final Logger JAVALLIER_LOG = Logger.getLogger("com.n1analytics.paillier");

  private CryptoTasks() {}

  /** By the JDK's own provider, which verifies each signature before it returns it. */
  static Callable<?> rsaSignature(int bits) throws GeneralSecurityException {
    KeyPair keys = generator("RSA", bits).generateKeyPair();
    Signature signature = Signature.getInstance("SHA256withRSA");
    signature.initSign(keys.getPrivate());
    return () -> signature.sign().length;
  }

  /** By the JDK's own provider, in its default group of that size. */
  static Callable<?> keyAgreement(int bits) throws GeneralSecurityException {
    KeyPairGenerator generator = generator("DH", bits);
    KeyPair ours = generator.generateKeyPair();
    KeyPair theirs = generator.generateKeyPair();
    KeyAgreement agreement = KeyAgreement.getInstance("DH");
    return () -> {
      agreement.init(ours.getPrivate());
      agreement.doPhase(theirs.getPublic(), true);
      return agreement.generateSecret().length;
    };
  }

  /** Four searches. The seed makes every call, in either JVM, test the same candidates. */
  static Callable<?> primeSearch(int bits) {
    return () -> {
      Random random = new Random(bits);
      return Stream.generate(() -> BigInteger.probablePrime(bits, random)).limit(4).toList();
    };
  }

  /** Bouncy Castle decodes a peer's point on a Brainpool curve, and multiplies it as ECDH does. */
  static Callable<?> curveMultiple(int bits) {
    X9ECParameters curve = TeleTrusTNamedCurves.getByName("brainpoolP" + bits + "r1");
    if (curve == null) {
      throw new IllegalArgumentException("there is no Brainpool curve of " + bits + " bits");
    }
    Random random = new Random(bits);
    byte[] peer = curve.getG().multiply(new BigInteger(bits - 1, random)).getEncoded(false);
    BigInteger secret = new BigInteger(bits - 1, random);
    return () -> {
      ECPoint shared = curve.getCurve().decodePoint(peer).multiply(secret).normalize();
      return shared.getAffineXCoord().toBigInteger();
    };
  }

  /** Both sides of a login by Nimbus SRP. Each side throws unless the other's proof is right. */
  static Callable<?> srpLogin(int bits) {
    SRP6CryptoParams group = SRP6CryptoParams.getInstance(bits, "SHA-256");
    if (group == null) {
      throw new IllegalArgumentException("Nimbus SRP has no group of " + bits + " bits");
    }
    BigInteger salt = new BigInteger(128, new Random(bits));
    BigInteger verifier = new SRP6VerifierGenerator(group).generateVerifier(salt, "user", "secret");
    return () -> {
      SRP6ClientSession client = new SRP6ClientSession();
      SRP6ServerSession server = new SRP6ServerSession(group);
      client.step1("user", "secret");
      SRP6ClientCredentials proof = client.step2(group, salt, server.step1("user", salt, verifier));
      client.step3(server.step2(proof.A, proof.M1));
      return client.getSessionKey().equals(server.getSessionKey());
    };
  }

  /**
   * javallier encrypts two numbers, adds them and decrypts. Its own GMP is off, since jnagmp is not
   * on the class path.
   */
  static Callable<?> paillierSum(int bits) {
    JAVALLIER_LOG.setLevel(Level.OFF);
    PaillierPrivateKey key = PaillierPrivateKey.create(bits);
    PaillierContext context = key.getPublicKey().createSignedContext();
    return () ->
        key.decrypt(context.encrypt(19).obfuscate().add(context.encrypt(23).obfuscate()))
            .decodeLong();
  }

  private static KeyPairGenerator generator(String algorithm, int bits)
      throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
    generator.initialize(bits);
    return generator;
  }
}
