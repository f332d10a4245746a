package org.limber.it;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.nimbusds.jose.JWSObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.limber.it.clients.BouncyCastleRsa;
import org.limber.it.clients.Handshakes;
import org.limber.it.clients.LeadingZeroHandshakes;
import org.limber.it.clients.OpenSslExchange;
import org.limber.it.clients.Tokens;

/** Unchanged programs, each in a JVM of its own. They check their own results. */
class RealClientsTest {
  private static final String NEW_KEY =
      "-genkeypair -keyalg RSA -keysize 2048 -alias server -dname CN=localhost";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void bouncyCastle(Route route) throws Exception {
    String output = route.run(folder, BouncyCastleRsa.class, BouncyCastleProvider.class);
    // More than all the rest of the program needs, so Bouncy Castle's own arithmetic is among them.
    route.assertWorked(
        folder,
        output,
        2 * BouncyCastleRsa.ROUNDS,
        "Signature.SHA256withRSA signing",
        "Signature.SHA256withRSA verification",
        "Cipher.RSA/ECB/OAEPPadding decryption");
  }

  @ParameterizedTest
  @EnumSource
  void nimbusJose(Route route) throws Exception {
    String output = route.run(folder, Tokens.class, JWSObject.class);
    route.assertWorked(
        folder,
        output,
        12,
        "KeyPairGenerator.RSA",
        "Signature.SHA512withRSA signing",
        "Signature.RSASSA-PSS signing",
        "Cipher.RSA/ECB/OAEPWithSHA-256AndMGF1Padding key unwrapping");
  }

  @ParameterizedTest
  @EnumSource
  void openssl(Route route) throws Exception {
    String output = route.run(folder, OpenSslExchange.class);
    route.assertWorked(
        folder,
        output,
        12,
        "Signature.SHA3-256withRSA signing",
        "Signature.SHA256withDSA signing",
        "Signature.SHA256withDSA verification",
        "Cipher.RSA decryption",
        "KeyAgreement.DH");
  }

  @ParameterizedTest
  @EnumSource
  void keytoolAndThenTls(Route route) throws Exception {
    route.assertWorked(
        folder,
        route.keytool(folder, NEW_KEY + " -sigalg SHA256withRSA"),
        2,
        "KeyPairGenerator.RSA",
        "Signature.SHA256withRSA signing");
    String output = route.run(folder, Handshakes.class);
    route.assertWorked(
        folder,
        output,
        14,
        "KeyPairGenerator.DiffieHellman",
        "KeyAgreement.DiffieHellman",
        "Signature.RSASSA-PSS signing",
        "Signature.RSASSA-PSS verification",
        "Cipher.RSA/ECB/PKCS1Padding key wrapping");
    if (route == Route.PROVIDER) {
      // Only there does TLS rely on the provider to hide a premaster secret's bad padding.
      assertTrue(Route.came(output, "key unwrapping", "SunJCE"), output);
      assertFalse(Route.came(output, "decryption", "Limber"), output);
      assertTrue(
          route.run(folder, LeadingZeroHandshakes.class).contains("2 secrets began with zero"));
    }
  }

  @Test
  void theProviderWorksOnTheModulePathWithNoFlag() throws Exception {
    Route route = Route.PROVIDER;
    List<Path> classPath = List.of(Route.location(Tokens.class), Route.location(JWSObject.class));
    String output =
        route.java(
            folder,
            "-p",
            Route.join(route.jars()),
            "-cp",
            Route.join(classPath),
            Tokens.class.getName());
    route.assertWorked(
        folder,
        output,
        0,
        "KeyPairGenerator.RSA",
        "Signature.SHA512withRSA signing",
        "Signature.RSASSA-PSS signing",
        "Cipher.RSA/ECB/OAEPWithSHA-256AndMGF1Padding key unwrapping");
  }

  @Test
  void withoutNativeCodeTheJdkKeepsTheWork() throws Exception {
    List<Path> classPath = new ArrayList<>(Route.PROVIDER.jars());
    classPath.addAll(List.of(Route.location(Tokens.class), Route.location(JWSObject.class)));
    String output =
        Route.PROVIDER.java(
            folder,
            "-Dlimber.library=missing.so",
            "-cp",
            Route.join(classPath),
            Tokens.class.getName());
    assertTrue(output.contains("Native code did not start"), output);
    assertTrue(Route.came(output, "Signature.SHA512withRSA signing", "SunRsaSign"), output);
    assertFalse(output.contains("from: Limber"), output);
  }
}
