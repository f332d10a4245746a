package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.Peers.IPPCP;
import static org.limber.benchmarks.peers.Peers.OPENSSL;
import static org.limber.measure.Call.unchecked;
import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.interfaces.DHKey;
import org.limber.benchmarks.peers.Ippcp;
import org.limber.benchmarks.peers.OpenSslRsa;
import org.limber.measure.Call;
import org.limber.measure.Floor;
import org.limber.measure.Workload;
import org.limber.provider.LimberProvider;

/** The JCA provider beside the JDK's, on one key that stays in use unless a name says otherwise. */
final class ProviderSuite {
  private static final String RS256 = "SHA256withRSA";
  private static final String OAEP = "RSA/ECB/OAEPWithSHA-256AndMGF1Padding";
  private static final byte[] MESSAGE = new byte[32];
  private static final byte[] SHA256_PREFIX =
      HexFormat.of().parseHex("3031300d060960864801650304020105000420");
  private static final Floor TWICE_THE_JDK = Floor.onIfma(2, JDK);
  private static final Map<String, KeyPair> KEYS = new HashMap<>();

  /** Prepares a call on one provider. */
  private interface Job {
    Callable<Object> prepare(Provider provider, KeyPair keys) throws Exception;
  }

  private ProviderSuite() {}

  static List<Workload<?>> workloads() {
    Job freshSignature =
        (p, keys) -> () -> sign(Signature.getInstance(RS256, p), keys.getPrivate());
    return List.of(
        againstPeers(rsa("rsa-sign", ProviderSuite::reusedSignature)),
        againstPeers(rsa("rsa-sign-fresh", freshSignature)),
        rsa(
            "rsa-sign-new-key",
            (p, keys) -> () -> sign(Signature.getInstance(RS256, p), parsed(keys.getPrivate()))),
        rsa("rsa-verify", (p, keys) -> verifier(RS256, p, keys, keys::getPublic))
            .mustReach(TWICE_THE_JDK),
        rsa(
            "rsa-verify-new-key",
            (p, keys) -> verifier(RS256, p, keys, () -> parsed(keys.getPublic()))),
        rsa("rsa-encrypt", ProviderSuite::encrypt).mustReach(TWICE_THE_JDK),
        rsa("rsa-decrypt", ProviderSuite::decrypt),
        workload("rsa-keygen", "RSA", "SunRsaSign", ProviderSuite::generate)
            .at(2048, 3072)
            .mustReach(TWICE_THE_JDK),
        dsa("dsa-sign", ProviderSuite::signDsa),
        dsa("dsa-verify", (p, keys) -> verifier("SHA256withDSA", p, keys, keys::getPublic)),
        dh("dh-keygen", ProviderSuite::generate).mustReach(TWICE_THE_JDK),
        dh("dh-agree", ProviderSuite::agree),
        tls("tls13-rsa", "TLS_AES_128_GCM_SHA256"),
        tls("tls12-dhe-rsa", "TLS_DHE_RSA_WITH_AES_128_GCM_SHA256"));
  }

  private static Workload<KeyPair> rsa(String name, Job job) {
    return workload(name, "RSA", name.endsWith("crypt") ? "SunJCE" : "SunRsaSign", job)
        .at(2048, 3072, 4096);
  }

  private static Workload<KeyPair> dsa(String name, Job job) {
    return workload(name, "DSA", "SUN", job).at(2048, 3072).mustReach(TWICE_THE_JDK);
  }

  private static Workload<KeyPair> dh(String name, Job job) {
    return workload(name, "DH", "SunJCE", job).at(2048, 3072, 4096);
  }

  /**
   * TLS takes its providers from the JVM's list, so Limber's time includes joining and leaving it.
   */
  private static Workload<KeyPair> tls(String name, String cipherSuite) {
    Job job =
        (provider, keys) -> {
          TlsHandshake handshake = new TlsHandshake(keys, cipherSuite);
          return () -> {
            boolean inserted = Security.insertProviderAt(provider, 1) > 0;
            try {
              return handshake.run();
            } finally {
              if (inserted) {
                Security.removeProvider(provider.getName());
              }
            }
          };
        };
    return rsa(name, job).sharingState();
  }

  private static Workload<KeyPair> workload(String name, String algorithm, String jdk, Job job) {
    return Workload.of(name, draw -> keys(algorithm, draw.bits()))
        .rotating(1)
        .by(LIMBER, keys -> call(job, new LimberProvider(), keys))
        .by(JDK, keys -> call(job, Security.getProvider(jdk), keys));
  }

  private static Workload<KeyPair> againstPeers(Workload<KeyPair> workload) {
    return workload
        .by(OPENSSL, keys -> OpenSslRsa.sign((RSAPrivateKey) keys.getPrivate(), digestInfo()))
        .by(IPPCP, keys -> Ippcp.sign((RSAPrivateCrtKey) keys.getPrivate(), digestInfo()))
        .mustReach(Floor.onIfma(2, OPENSSL, IPPCP).at(2048).aimingAt(2.5))
        .mustReach(Floor.onIfma(1.25, OPENSSL).upTo(3071), Floor.onIfma(1.5, OPENSSL).from(3072));
  }

  private static byte[] digestInfo() {
    byte[] digest = unchecked(() -> MessageDigest.getInstance("SHA-256").digest(MESSAGE));
    return ByteBuffer.allocate(SHA256_PREFIX.length + digest.length)
        .put(SHA256_PREFIX)
        .put(digest)
        .array();
  }

  private static Call call(Job job, Provider provider, KeyPair keys) {
    Callable<Object> prepared = unchecked(() -> job.prepare(provider, keys));
    return () -> unchecked(prepared);
  }

  private static KeyPair keys(String algorithm, int bits) {
    return KEYS.computeIfAbsent(
        algorithm + bits,
        name ->
            unchecked(
                () -> {
                  KeyPairGenerator generator =
                      algorithm.equals("RSA")
                          ? KeyPairGenerator.getInstance(algorithm, new LimberProvider())
                          : KeyPairGenerator.getInstance(algorithm);
                  generator.initialize(bits);
                  return generator.generateKeyPair();
                }));
  }

  private static PrivateKey parsed(PrivateKey key) throws GeneralSecurityException {
    return KeyFactory.getInstance("RSA").generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded()));
  }

  private static PublicKey parsed(PublicKey key) throws GeneralSecurityException {
    return KeyFactory.getInstance("RSA").generatePublic(new X509EncodedKeySpec(key.getEncoded()));
  }

  private static ByteBuffer sign(Signature signature, PrivateKey key)
      throws GeneralSecurityException {
    signature.initSign(key);
    signature.update(MESSAGE);
    return ByteBuffer.wrap(signature.sign());
  }

  private static Callable<Object> reusedSignature(Provider provider, KeyPair keys)
      throws GeneralSecurityException {
    Signature signature = Signature.getInstance(RS256, provider);
    return () -> sign(signature, keys.getPrivate());
  }

  private static Callable<Object> signDsa(Provider provider, KeyPair keys)
      throws GeneralSecurityException {
    Signature signature = Signature.getInstance("SHA256withDSAinP1363Format", provider);
    return () -> sign(signature, keys.getPrivate()).remaining();
  }

  /** Each call makes its own {@code Signature}, as JWT libraries do. */
  private static Callable<Object> verifier(
      String algorithm, Provider provider, KeyPair keys, Callable<PublicKey> key)
      throws GeneralSecurityException {
    byte[] signed = sign(Signature.getInstance(algorithm), keys.getPrivate()).array();
    return () -> {
      Signature signature = Signature.getInstance(algorithm, provider);
      signature.initVerify(key.call());
      signature.update(MESSAGE);
      return signature.verify(signed);
    };
  }

  private static Callable<Object> encrypt(Provider provider, KeyPair keys)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(OAEP, provider);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    return () -> cipher.doFinal(MESSAGE).length;
  }

  private static Callable<Object> decrypt(Provider provider, KeyPair keys)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(OAEP, provider);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    byte[] ciphertext = cipher.doFinal(MESSAGE);
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return () -> ByteBuffer.wrap(cipher.doFinal(ciphertext));
  }

  private static Callable<Object> generate(Provider provider, KeyPair like)
      throws GeneralSecurityException {
    KeyPairGenerator generator =
        KeyPairGenerator.getInstance(like.getPublic().getAlgorithm(), provider);
    generator.initialize(bits(like));
    return () -> bits(generator.generateKeyPair());
  }

  private static int bits(KeyPair keys) {
    return keys.getPublic() instanceof RSAKey rsa
        ? rsa.getModulus().bitLength()
        : ((DHKey) keys.getPublic()).getParams().getP().bitLength();
  }

  private static Callable<Object> agree(Provider provider, KeyPair keys) {
    return () -> {
      KeyAgreement agreement = KeyAgreement.getInstance("DH", provider);
      agreement.init(keys.getPrivate());
      agreement.doPhase(keys.getPublic(), true);
      return ByteBuffer.wrap(agreement.generateSecret());
    };
  }
}
