package org.limber.provider.dsa;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.bytes;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.keys;
import static org.limber.provider.Fixtures.rsa;
import static org.limber.provider.Fixtures.sign;
import static org.limber.provider.Fixtures.signature;
import static org.limber.provider.Fixtures.verify;
import static org.limber.provider.Fixtures.with;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.DSAKey;
import java.security.interfaces.DSAParams;
import java.security.spec.DSAPrivateKeySpec;
import java.security.spec.DSAPublicKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Limber;
import org.limber.provider.common.Der;

class DsaTest {
  private static final KeyPair PAIR = keys("DSA", 1024);
  private static final DSAParams GROUP = ((DSAKey) PAIR.getPublic()).getParams();

  /** Gives these numbers in turn, and then the last one for ever. */
  private static SecureRandom giving(BigInteger... numbers) {
    return new SecureRandom() {
      private int next;

      @Override
      public void nextBytes(byte[] out) {
        System.arraycopy(
            Limber.toUnsignedBytes(numbers[Math.min(next++, numbers.length - 1)], out.length),
            0,
            out,
            0,
            out.length);
      }
    };
  }

  private static void assertCrosses(String name, KeyPair pair) {
    assertLikeJdk(
        "signing " + name,
        p ->
            verify(
                signature(name, jdk()),
                pair.getPublic(),
                MESSAGE,
                sign(signature(name, p), pair.getPrivate(), MESSAGE)));
    for (byte[] message : List.of(MESSAGE, with(MESSAGE, 0, MESSAGE[0] + 1), bytes(21))) {
      assertLikeJdk(
          "verifying " + name,
          p ->
              verify(
                  signature(name, p),
                  pair.getPublic(),
                  message,
                  sign(signature(name, jdk()), pair.getPrivate(), MESSAGE)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {512, 1024, 2048, 3072})
  void everyAlgorithmCrossesBothWaysWithTheJdk(int bits) {
    LIMBER.getServices().stream()
        .map(Provider.Service::getAlgorithm)
        .filter(name -> name.contains("DSA"))
        .forEach(name -> assertCrosses(name, keys("DSA", bits)));
  }

  @Test
  void aSubgroupOfOddLengthCrossesWithTheJdk() throws GeneralSecurityException {
    BigInteger q = BigInteger.probablePrime(163, new Random(1));
    BigInteger p = q.shiftLeft(400).add(BigInteger.ONE);
    while (!p.isProbablePrime(20)) {
      p = p.add(q.shiftLeft(1));
    }
    BigInteger g = BigInteger.TWO.modPow(p.divide(q), p);
    BigInteger x = q.shiftRight(1);
    KeyFactory factory = KeyFactory.getInstance("DSA");
    assertCrosses(
        "SHA256withDSA",
        new KeyPair(
            factory.generatePublic(new DSAPublicKeySpec(g.modPow(x, p), p, q, g)),
            factory.generatePrivate(new DSAPrivateKeySpec(x, p, q, g))));
  }

  @Test
  void theNonceIsTheFirstDrawFromOneToBelowQ() throws GeneralSecurityException {
    BigInteger q = GROUP.getQ();
    Signature signer = signature("SHA1withDSAinP1363Format", LIMBER);
    // Enough rounds to pass from plain powers to the table.
    for (int round = 0; round < 10; round++) {
      for (BigInteger k : List.of(BigInteger.ONE, q.shiftRight(100), q.subtract(BigInteger.ONE))) {
        signer.initSign(PAIR.getPrivate(), giving(BigInteger.ZERO, q, q.add(BigInteger.TWO), k));
        signer.update(MESSAGE);
        byte[] signed = signer.sign();
        assertEquals(GROUP.getG().modPow(k, GROUP.getP()).mod(q), new BigInteger(1, signed, 0, 20));
        assertTrue(
            verify(signature(signer.getAlgorithm(), jdk()), PAIR.getPublic(), MESSAGE, signed));
      }
    }
    signer.initSign(PAIR.getPrivate(), giving(BigInteger.ZERO));
    assertThrows(SignatureException.class, signer::sign);
  }

  @Test
  void malformedSignaturesFailAsInTheJdk() throws GeneralSecurityException {
    byte[] good = sign(signature("DSA", jdk()), PAIR.getPrivate(), MESSAGE);
    List<byte[]> bad = new ArrayList<>();
    for (int i = 1; i < good.length; i++) {
      bad.addAll(
          List.of(
              Arrays.copyOf(good, i), with(good, i, good[i] ^ 1), with(good, i, good[i] ^ 0x80)));
    }
    bad.add(with(good, 0, 0x31));
    bad.add(Arrays.copyOf(good, good.length + 1));
    bad.add(Der.of(Der.SEQUENCE, Der.integer(BigInteger.ONE), Der.integer(GROUP.getQ())));
    for (String hex :
        List.of(
            "3006020100020101",
            "3006020101020100",
            "30060201ff020101",
            "300702020001020101",
            "308106020101020101",
            "3009020101020101020101",
            "30050200020101")) {
      bad.add(HexFormat.of().parseHex(hex));
    }
    for (byte[] signed : bad) {
      for (String name : List.of("DSA", "SHA1withDSAinP1363Format")) {
        assertLikeJdk(
            name + " " + HexFormat.of().formatHex(signed),
            p -> verify(signature(name, p), PAIR.getPublic(), MESSAGE, signed));
      }
    }
  }

  @Test
  void declinesOtherKeys() {
    assertThrows(
        InvalidKeyException.class, () -> signature("DSA", LIMBER).initSign(rsa(512).getPrivate()));
    assertThrows(
        InvalidKeyException.class, () -> signature("DSA", LIMBER).initVerify(rsa(512).getPublic()));
  }
}
