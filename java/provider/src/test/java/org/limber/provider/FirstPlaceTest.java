package org.limber.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.rsa;
import static org.limber.provider.Fixtures.sign;
import static org.limber.provider.Fixtures.verify;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Security;
import java.security.Signature;
import java.security.spec.PSSParameterSpec;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Limber in first place, with the JCA choosing. Behind it stands a provider of hardware keys. */
class FirstPlaceTest {
  private static final KeyPair PAIR = rsa(1024);
  private static final PSSParameterSpec PS256 = Fixtures.pss("SHA-256", "SHA-256", 32);

  @BeforeEach
  void install() {
    Security.insertProviderAt(new Token(), 1);
    Security.insertProviderAt(LIMBER, 1);
  }

  @AfterEach
  void remove() {
    Security.removeProvider("Limber");
    Security.removeProvider("Token");
  }

  @Test
  void everyServiceHasTheJdksNameAndAliases() {
    assertEquals(38, LIMBER.getServices().size());
    for (Provider.Service service : LIMBER.getServices()) {
      String type = service.getType();
      Provider.Service theirs = jdk().getService(type, service.getAlgorithm());
      if (!service.getAlgorithm().equals("NONEwithRSA")) {
        assertTrue(aliases(service).containsAll(aliases(theirs)), service.getAlgorithm());
      }
    }
  }

  private static Set<String> aliases(Provider.Service service) {
    Provider provider = service.getProvider();
    return provider.stringPropertyNames().stream()
        .filter(
            name ->
                name.startsWith("Alg.Alias." + service.getType() + ".")
                    && provider.getProperty(name).equals(service.getAlgorithm()))
        .collect(Collectors.toSet());
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHA256withRSA", "RSASSA-PSS", "SHA256withDSA"})
  @SuppressWarnings("deprecation")
  void namedParametersAreRefusedAsInTheJdk(String name) {
    assertLikeJdk(name, p -> Signature.getInstance(name, p).getParameter("x"));
    assertLikeJdk(
        name,
        p -> {
          Signature.getInstance(name, p).setParameter("x", 1);
          return null;
        });
  }

  @Test
  void softwareKeysComeToLimber() throws GeneralSecurityException {
    for (String name : List.of("SHA256withRSA", "NONEwithRSA", "1.2.840.113549.1.1.11")) {
      Signature signature = Signature.getInstance(name);
      signature.initSign(PAIR.getPrivate());
      assertSame(LIMBER, signature.getProvider());
    }
    for (String name : List.of("RSA", "RSA/ECB/OAEPWithSHA-256AndMGF1Padding")) {
      Cipher cipher = Cipher.getInstance(name);
      cipher.init(Cipher.DECRYPT_MODE, PAIR.getPrivate());
      assertSame(LIMBER, cipher.getProvider());
    }
    assertSame(LIMBER, KeyPairGenerator.getInstance("RSA").getProvider());
    assertSame(LIMBER, KeyPairGenerator.getInstance("DH").getProvider());
  }

  @Test
  void hardwareKeysGoToTheirProvider() throws GeneralSecurityException {
    for (PrivateKey key :
        List.of(new Token.Handle(PAIR.getPrivate()), new Token.RsaHandle(PAIR.getPrivate()))) {
      Signature signature = Signature.getInstance("SHA256withRSA");
      byte[] signed = sign(signature, key, MESSAGE);
      assertEquals("Token", signature.getProvider().getName());
      assertTrue(verify(Signature.getInstance("SHA256withRSA"), PAIR.getPublic(), MESSAGE, signed));
      assertThrows(
          InvalidKeyException.class,
          () -> Signature.getInstance("SHA256withRSA", LIMBER).initSign(key));
      assertThrows(
          InvalidKeyException.class,
          () -> Cipher.getInstance("RSA", LIMBER).init(Cipher.DECRYPT_MODE, key));
      assertThrows(
          InvalidKeyException.class, () -> KeyAgreement.getInstance("DH", LIMBER).init(key));
    }
  }

  @Test
  void aHardwareKeyWorksAfterTheJcaHasChosenLimber() throws GeneralSecurityException {
    Signature signature = Signature.getInstance("RSASSA-PSS");
    signature.setParameter(PS256);
    assertSame(LIMBER, signature.getProvider());
    byte[] signed = sign(signature, new Token.Handle(PAIR.getPrivate()), MESSAGE);
    assertTrue(verify(signature, PAIR.getPublic(), MESSAGE, signed));
    assertArrayEquals(signed, sign(signature, new Token.Handle(PAIR.getPrivate()), MESSAGE));
    assertThrows(
        InvalidKeyException.class,
        () -> signature.initSign(Fixtures.keys("DSA", 512).getPrivate()));
  }

  @Test
  void anEarlierKeyDoesNotLimitAHardwareKeysParameters() throws GeneralSecurityException {
    KeyPair longer = rsa(2048);
    PSSParameterSpec tooLongForTheFirstKey = Fixtures.pss("SHA-512", "SHA-512", 64);
    for (boolean leavesAMessage : new boolean[] {false, true}) {
      Signature signature = Signature.getInstance("RSASSA-PSS");
      signature.setParameter(PS256);
      signature.initSign(leavesAMessage ? longer.getPrivate() : PAIR.getPrivate());
      if (leavesAMessage) {
        signature.update(MESSAGE);
      }
      signature.initSign(new Token.Handle(longer.getPrivate()));
      signature.setParameter(tooLongForTheFirstKey);
      signature.update(MESSAGE);
      assertTrue(verify(signature, longer.getPublic(), MESSAGE, signature.sign()));
    }
  }

  @Test
  void whatLimberLacksStaysWithTheJdk() throws GeneralSecurityException {
    Signature md5 = Signature.getInstance("MD5withRSA");
    md5.initSign(PAIR.getPrivate());
    assertEquals("SunRsaSign", md5.getProvider().getName());
    assertEquals("SunRsaSign", KeyFactory.getInstance("RSA").getProvider().getName());
    assertEquals("SUN", KeyPairGenerator.getInstance("DSA").getProvider().getName());
  }

  @Test
  void survivesSerialization() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ObjectOutputStream objects = new ObjectOutputStream(out)) {
      objects.writeObject(LIMBER);
    }
    Provider copy =
        (Provider) new ObjectInputStream(new ByteArrayInputStream(out.toByteArray())).readObject();
    assertEquals(
        128, sign(Signature.getInstance("SHA256withRSA", copy), PAIR.getPrivate(), MESSAGE).length);
  }

  @Test
  void theServiceLoaderFindsIt() {
    assertTrue(
        ServiceLoader.load(Provider.class).stream()
            .anyMatch(p -> p.type() == LimberProvider.class));
  }
}
