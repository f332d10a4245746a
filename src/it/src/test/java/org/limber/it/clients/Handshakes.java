package org.limber.it.clients;

import static org.limber.it.clients.Checks.MESSAGE;
import static org.limber.it.clients.Checks.check;

import java.io.File;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.KeyStore;
import java.security.Security;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** TLS on loopback, with the RSA certificate in {@code keys.p12} and a finite-field group. */
public final class Handshakes {
  private static final char[] PASSWORD = "secret".toCharArray();

  public static void main(String[] args) throws Exception {
    withDiffieHellman();
    echo("TLSv1.2", "TLS_RSA_WITH_AES_128_GCM_SHA256");
  }

  static void withDiffieHellman() throws Exception {
    System.setProperty("jdk.tls.namedGroups", "ffdhe2048");
    // JDK 24 and later disable the RSA key exchange.
    Security.setProperty("jdk.tls.disabledAlgorithms", "SSLv3");
    echo("TLSv1.3", "TLS_AES_128_GCM_SHA256");
    echo("TLSv1.2", "TLS_DHE_RSA_WITH_AES_128_GCM_SHA256");
  }

  private static void echo(String protocol, String suite) throws Exception {
    SSLContext context = context();
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket server = context.getServerSocketFactory().createServerSocket(0, 1, loopback);
        SSLSocket client =
            (SSLSocket) context.getSocketFactory().createSocket(loopback, server.getLocalPort())) {
      FutureTask<Void> serving =
          new FutureTask<>(
              () -> {
                try (Socket accepted = server.accept()) {
                  accepted
                      .getOutputStream()
                      .write(accepted.getInputStream().readNBytes(MESSAGE.length));
                }
                return null;
              });
      new Thread(serving).start();
      client.setEnabledProtocols(new String[] {protocol});
      client.setEnabledCipherSuites(new String[] {suite});
      client.getOutputStream().write(MESSAGE);
      check(Arrays.equals(MESSAGE, client.getInputStream().readAllBytes()), suite);
      client.close();
      serving.get();
    }
  }

  private static SSLContext context() throws Exception {
    KeyStore store = KeyStore.getInstance(new File("keys.p12"), PASSWORD);
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, PASSWORD);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    return context;
  }
}
