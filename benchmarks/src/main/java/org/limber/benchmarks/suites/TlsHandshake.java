package org.limber.benchmarks.suites;

import static javax.net.ssl.SSLEngineResult.HandshakeStatus.NOT_HANDSHAKING;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.Security;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1GeneralizedTime;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V1TBSCertificateGenerator;

/** Both sides of a full TLS handshake, in memory and on one thread. No session is resumed. */
final class TlsHandshake {
  private static final char[] PASSWORD = {'-'};
  private static final int BUFFER_BYTES = 1 << 16;

  static {
    // Some JDKs are set up to refuse finite-field groups.
    Security.setProperty("jdk.tls.disabledAlgorithms", "SSLv3");
  }

  private final SSLContext context = SSLContext.getInstance("TLS");
  private final String cipherSuite;
  private final ByteBuffer toServer = ByteBuffer.allocate(BUFFER_BYTES);
  private final ByteBuffer toClient = ByteBuffer.allocate(BUFFER_BYTES);
  private final ByteBuffer plain = ByteBuffer.allocate(BUFFER_BYTES);

  TlsHandshake(KeyPair keys, String cipherSuite) throws GeneralSecurityException, IOException {
    this.cipherSuite = cipherSuite;
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setKeyEntry("server", keys.getPrivate(), PASSWORD, new Certificate[] {selfSigned(keys)});
    KeyManagerFactory own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    own.init(store, PASSWORD);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    context.init(own.getKeyManagers(), trust.getTrustManagers(), null);
  }

  /** Returns the cipher suite that was agreed. */
  String run() throws SSLException {
    toServer.clear();
    toClient.clear();
    SSLEngine client = engine(true);
    SSLEngine server = engine(false);
    while (client.getHandshakeStatus() != NOT_HANDSHAKING
        || server.getHandshakeStatus() != NOT_HANDSHAKING) {
      step(client, toClient, toServer);
      step(server, toServer, toClient);
    }
    return client.getSession().getCipherSuite();
  }

  private SSLEngine engine(boolean client) throws SSLException {
    SSLEngine engine = context.createSSLEngine();
    engine.setUseClientMode(client);
    engine.setEnabledCipherSuites(new String[] {cipherSuite});
    engine.beginHandshake();
    return engine;
  }

  private void step(SSLEngine engine, ByteBuffer in, ByteBuffer out) throws SSLException {
    switch (engine.getHandshakeStatus()) {
      case NEED_TASK -> engine.getDelegatedTask().run();
      case NEED_WRAP -> engine.wrap(ByteBuffer.allocate(0), out);
      default -> {
        engine.unwrap(in.flip(), plain);
        in.compact();
      }
    }
  }

  private static Certificate selfSigned(KeyPair keys) throws GeneralSecurityException, IOException {
    AlgorithmIdentifier algorithm =
        new AlgorithmIdentifier(PKCSObjectIdentifiers.sha256WithRSAEncryption, DERNull.INSTANCE);
    X500Name name = new X500Name("CN=localhost");
    V1TBSCertificateGenerator fields = new V1TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(1));
    fields.setSignature(algorithm);
    fields.setIssuer(name);
    fields.setSubject(name);
    fields.setStartDate(new Time(new ASN1GeneralizedTime("20000101000000Z")));
    fields.setEndDate(new Time(new ASN1GeneralizedTime("99991231235959Z")));
    fields.setSubjectPublicKeyInfo(SubjectPublicKeyInfo.getInstance(keys.getPublic().getEncoded()));
    TBSCertificate body = fields.generateTBSCertificate();
    Signature signature = Signature.getInstance("SHA256withRSA");
    signature.initSign(keys.getPrivate());
    signature.update(body.getEncoded());
    byte[] encoded =
        new DERSequence(new ASN1Encodable[] {body, algorithm, new DERBitString(signature.sign())})
            .getEncoded();
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(encoded));
  }
}
