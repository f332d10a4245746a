package org.limber.provider.dh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.bytes;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.keys;
import static org.limber.provider.Fixtures.outcome;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.KeyAgreement;
import javax.crypto.interfaces.DHPrivateKey;
import javax.crypto.interfaces.DHPublicKey;
import javax.crypto.spec.DHParameterSpec;
import javax.crypto.spec.DHPrivateKeySpec;
import javax.crypto.spec.DHPublicKeySpec;
import javax.crypto.spec.IvParameterSpec;
import org.junit.jupiter.api.Test;
import org.limber.testing.Jvm;

class DiffieHellmanTest {
  private static final DHPrivateKey OWN = (DHPrivateKey) keys("DH", 1024).getPrivate();
  private static final BigInteger P = OWN.getParams().getP();
  private static final BigInteger G = OWN.getParams().getG();

  private interface Setup {
    void on(KeyPairGenerator generator) throws GeneralSecurityException;
  }

  private static PublicKey peer(BigInteger y) throws GeneralSecurityException {
    return KeyFactory.getInstance("DH").generatePublic(new DHPublicKeySpec(y, P, G));
  }

  private static KeyAgreement agreement(Provider provider, Key own, Key peer)
      throws GeneralSecurityException {
    KeyAgreement agreement = KeyAgreement.getInstance("DH", provider);
    agreement.init(own);
    assertNull(agreement.doPhase(peer, true));
    return agreement;
  }

  private static void assertKeysLikeJdk(String what, Setup setup) {
    assertLikeJdk(
        what,
        provider -> {
          KeyPairGenerator generator = KeyPairGenerator.getInstance("DH", provider);
          setup.on(generator);
          KeyPair pair = generator.generateKeyPair();
          DHPublicKey open = (DHPublicKey) pair.getPublic();
          DHPrivateKey secret = (DHPrivateKey) pair.getPrivate();
          DHParameterSpec group = open.getParams();
          assertEquals(group.getG().modPow(secret.getX(), group.getP()), open.getY());
          return List.of(
              open.getClass(),
              secret.getClass(),
              group.getP(),
              group.getG(),
              group.getL(),
              secret.getParams().getL(),
              secret.getX().bitLength());
        });
  }

  @Test
  void keysHaveTheJdksGroupsAndLengths() {
    assertKeysLikeJdk("default", generator -> {});
    for (int bits : new int[] {0, 500, 512, 1024, 2048, 2112, 3072, 8192}) {
      assertKeysLikeJdk(bits + " bits", generator -> generator.initialize(bits));
    }
    for (int l : new int[] {-1, 0, 2, 161, 1023, 1024, 1025}) {
      assertKeysLikeJdk(
          "l = " + l, generator -> generator.initialize(new DHParameterSpec(P, G, l)));
    }
    assertKeysLikeJdk(
        "odd size", generator -> generator.initialize(new DHParameterSpec(P.shiftRight(8), G)));
    assertKeysLikeJdk(
        "even p", generator -> generator.initialize(new DHParameterSpec(P.clearBit(0), G)));
    assertKeysLikeJdk(
        "wrong class", generator -> generator.initialize(new IvParameterSpec(MESSAGE)));
  }

  @Test
  void keysStayRightWhenGroupsGainAndLoseTheirTables() {
    for (int g = 2; g < 14; g++) {
      DHParameterSpec group = new DHParameterSpec(P, BigInteger.valueOf(g), 161);
      for (int use = 0; use < 20; use++) {
        assertKeysLikeJdk("g = " + g, generator -> generator.initialize(group));
      }
    }
  }

  @Test
  void aSecretThatStartsWithZeroIsSunJces() throws GeneralSecurityException {
    BigInteger y = G;
    while (y.modPow(OWN.getX(), P).bitLength() > 1016) {
      y = y.add(BigInteger.ONE);
    }
    PublicKey peer = peer(y);
    assertEquals(128, agreement(LIMBER, OWN, peer).generateSecret().length);
    assertLikeJdk("bytes", p -> agreement(p, OWN, peer).generateSecret());
    for (String name : Arrays.asList("TlsPremasterSecret", "AES", "DES", "Unknown", null)) {
      assertLikeJdk(name, p -> agreement(p, OWN, peer).generateSecret(name));
    }
    assertArrayEquals(
        agreement(jdk(), OWN, peer).generateSecret(),
        agreement(LIMBER, OWN, peer).generateSecret("Generic").getEncoded());
    for (int room : new int[] {127, 128}) {
      assertLikeJdk(
          "room for " + room,
          p -> {
            KeyAgreement agreement = agreement(p, OWN, peer);
            byte[] out = bytes(2 + room);
            return List.of(
                outcome(() -> agreement.generateSecret(out, 2)),
                Arrays.toString(out),
                outcome(agreement::generateSecret));
          });
    }
  }

  @Test
  void peerValuesAreCheckedAsInSunJce() {
    for (int offset = -2; offset <= 2; offset++) {
      for (BigInteger y : List.of(BigInteger.valueOf(offset), P.add(BigInteger.valueOf(offset)))) {
        assertLikeJdk("y = " + y, p -> agreement(p, OWN, peer(y)).generateSecret());
      }
    }
    assertLikeJdk("another group", p -> agreement(p, OWN, keys("DH", 512).getPublic()));
    assertLikeJdk("a private peer", p -> agreement(p, OWN, OWN));
    assertLikeJdk("a public own key", p -> agreement(p, peer(G), peer(G)));
  }

  @Test
  void aFactorOfPAndATrivialSecretAreRefusedAsInSunJce() throws GeneralSecurityException {
    KeyFactory factory = KeyFactory.getInstance("DH");
    BigInteger composite = P.multiply(BigInteger.valueOf(3));
    assertLikeJdk(
        "factor",
        p ->
            agreement(
                p,
                factory.generatePrivate(new DHPrivateKeySpec(OWN.getX(), composite, G)),
                factory.generatePublic(new DHPublicKeySpec(P, composite, G))));
    PrivateKey order = factory.generatePrivate(new DHPrivateKeySpec(P.shiftRight(1), P, G));
    for (BigInteger y : List.of(G, P.subtract(G))) {
      assertLikeJdk("secret of 1 or -1", p -> agreement(p, order, peer(y)).generateSecret());
    }
  }

  @Test
  void phasesAndParametersWorkAsInSunJce() {
    for (AlgorithmParameterSpec spec :
        Arrays.asList(
            null,
            OWN.getParams(),
            new DHParameterSpec(P, BigInteger.TEN),
            new IvParameterSpec(MESSAGE))) {
      assertLikeJdk(
          "three parties with " + spec,
          p -> {
            KeyAgreement agreement = KeyAgreement.getInstance("DH", p);
            Object early = outcome(() -> agreement.doPhase(peer(G), true));
            agreement.init(OWN, spec);
            Object unfinished = outcome(agreement::generateSecret);
            Key between = agreement.doPhase(peer(G), false);
            agreement.doPhase(between, true);
            return List.of(early, unfinished, between, outcome(agreement::generateSecret));
          });
    }
  }

  @Test
  void theLegacyKeysAreSunJces() throws Exception {
    assertEquals(
        "compared",
        Jvm.run(
                Legacy.class,
                "-Djdk.crypto.KeyAgreement.legacyKDF=true",
                "--enable-native-access=ALL-UNNAMED")
            .strip());
  }

  static final class Legacy {
    public static void main(String[] args) throws GeneralSecurityException {
      for (String name : List.of("AES", "Blowfish", "DES", "DESede", "TripleDES")) {
        assertEquals(
            agreement(jdk(), OWN, peer(G)).generateSecret(name),
            agreement(LIMBER, OWN, peer(G)).generateSecret(name));
      }
      System.out.println("compared");
    }
  }
}
