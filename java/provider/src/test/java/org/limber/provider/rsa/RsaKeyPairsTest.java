package org.limber.provider.rsa;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.seeded;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.RSAKeyGenParameterSpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.spec.IvParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Limber;
import org.limber.provider.Fixtures;

class RsaKeyPairsTest {
  private static KeyPair generate(String algorithm, Provider provider, AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, provider);
    generator.initialize(spec, seeded(1));
    return generator.generateKeyPair();
  }

  private static List<Object> shape(KeyPair pair) {
    RSAPublicKey key = (RSAPublicKey) pair.getPublic();
    return List.of(
        key.getClass(),
        pair.getPrivate().getClass(),
        key.getAlgorithm(),
        key.getModulus().bitLength(),
        key.getPublicExponent(),
        String.valueOf(key.getParams()),
        String.valueOf(((RSAKey) pair.getPrivate()).getParams()));
  }

  @ParameterizedTest
  @CsvSource({
    "512,3",
    "513,65537",
    "1023,15",
    "1025,17",
    "600,340282366920938463463374607431768211455",
    "1024,4294967297",
    "2048,65537"
  })
  void keysMeetFips186(int bits, BigInteger e) throws GeneralSecurityException {
    RSAPrivateCrtKey key =
        (RSAPrivateCrtKey)
            generate("RSA", LIMBER, new RSAKeyGenParameterSpec(bits, e)).getPrivate();
    BigInteger p = key.getPrimeP();
    BigInteger q = key.getPrimeQ();
    assertEquals(bits, key.getModulus().bitLength());
    assertEquals(p.multiply(q), key.getModulus());
    assertTrue(p.isProbablePrime(20) && q.isProbablePrime(20));
    assertTrue(p.subtract(q).compareTo(BigInteger.ONE.shiftLeft(bits / 2 - 100)) > 0);
    assertEquals(e.modInverse(Limber.lcm(p.clearBit(0), q.clearBit(0))), key.getPrivateExponent());
    assertEquals(e.modInverse(p.clearBit(0)), key.getPrimeExponentP());
    assertEquals(e.modInverse(q.clearBit(0)), key.getPrimeExponentQ());
    assertEquals(q.modInverse(p), key.getCrtCoefficient());
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA", "RSASSA-PSS"})
  void takesTheParametersThatTheJdkTakes(String algorithm) {
    BigInteger f4 = RSAKeyGenParameterSpec.F4;
    List<AlgorithmParameterSpec> specs =
        Arrays.asList(
            null,
            new IvParameterSpec(MESSAGE),
            new RSAKeyGenParameterSpec(512, null),
            new RSAKeyGenParameterSpec(512, BigInteger.ONE),
            new RSAKeyGenParameterSpec(512, BigInteger.ONE.shiftLeft(300).setBit(0)),
            new RSAKeyGenParameterSpec(512, BigInteger.ONE.shiftLeft(512).setBit(0)),
            new RSAKeyGenParameterSpec(505, f4),
            new RSAKeyGenParameterSpec(504, f4),
            new RSAKeyGenParameterSpec(16385, f4),
            new RSAKeyGenParameterSpec(512, f4, Fixtures.pss("SHA-1", "SHA-1", 20)));
    for (AlgorithmParameterSpec spec : specs) {
      assertLikeJdk("parameters " + specs.indexOf(spec), p -> shape(generate(algorithm, p, spec)));
    }
    assertThrows(
        InvalidAlgorithmParameterException.class,
        () -> generate(algorithm, LIMBER, new RSAKeyGenParameterSpec(512, BigInteger.TEN)));
    assertThrows(
        InvalidParameterException.class,
        () -> KeyPairGenerator.getInstance(algorithm, LIMBER).initialize(-1));
  }

  @Test
  void theDefaultSizeIsTheJdks() {
    assertLikeJdk("default", p -> shape(KeyPairGenerator.getInstance("RSA", p).generateKeyPair()));
  }

  @Test
  void theJdksPropertySetsTheDefaultSize() throws GeneralSecurityException {
    // The JDK reads the property once, and must not see this value.
    KeyPairGenerator.getInstance("RSA", jdk());
    System.setProperty("jdk.security.defaultKeySize", "DSA:1024, rsa : 768,RSASSA-PSS:640");
    try {
      assertEquals(
          768, shape(KeyPairGenerator.getInstance("RSA", LIMBER).generateKeyPair()).get(3));
      assertEquals(
          640, shape(KeyPairGenerator.getInstance("RSASSA-PSS", LIMBER).generateKeyPair()).get(3));
      for (int refused : new int[] {300, 20_000}) {
        System.setProperty("jdk.security.defaultKeySize", "RSA:" + refused);
        assertThrows(
            NoSuchAlgorithmException.class, () -> KeyPairGenerator.getInstance("RSA", LIMBER));
      }
    } finally {
      System.clearProperty("jdk.security.defaultKeySize");
    }
  }

  @Test
  void anInterruptIsKeptAndTheKeyIsMade() throws GeneralSecurityException {
    RSAKeyGenParameterSpec spec = new RSAKeyGenParameterSpec(1024, null);
    KeyPair pair;
    Thread.currentThread().interrupt();
    try {
      pair = generate("RSA", LIMBER, spec);
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertEquals(generate("RSA", LIMBER, spec).getPublic(), pair.getPublic());
  }
}
