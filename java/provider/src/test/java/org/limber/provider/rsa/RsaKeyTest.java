package org.limber.provider.rsa;

import static java.security.spec.RSAKeyGenParameterSpec.F4;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.bytes;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.rsa;
import static org.limber.provider.Fixtures.sign;
import static org.limber.provider.Fixtures.signature;
import static org.limber.provider.Fixtures.verify;

import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.security.spec.RSAPrivateKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.limber.provider.Fixtures;

class RsaKeyTest {
  private static final String NAME = "SHA256withRSA";
  private static final RSAPrivateCrtKey KEY = (RSAPrivateCrtKey) rsa(1024).getPrivate();
  private static final BigInteger NEGATIVE_DP =
      KEY.getPrimeExponentP().subtract(KEY.getPrimeP().clearBit(0));

  /** A key that has nothing but its encoding. */
  private record Encoded(String getAlgorithm, String getFormat, byte[] bytes)
      implements PrivateKey {
    @Override
    public byte[] getEncoded() {
      return bytes == null ? null : bytes.clone();
    }
  }

  /** Returns a key of another provider's class, which has whatever numbers the source has now. */
  private static <K extends Key> K viewOf(Class<K> type, Supplier<? extends K> source) {
    return type.cast(
        Proxy.newProxyInstance(
            RsaKeyTest.class.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> method.invoke(source.get(), arguments)));
  }

  private static RSAPublicKey publicKey(BigInteger n, BigInteger e)
      throws GeneralSecurityException {
    return (RSAPublicKey) KeyFactory.getInstance("RSA").generatePublic(new RSAPublicKeySpec(n, e));
  }

  private static PrivateKey withExponents(BigInteger dP, BigInteger dQ)
      throws GeneralSecurityException {
    return KeyFactory.getInstance("RSA")
        .generatePrivate(
            new RSAPrivateCrtKeySpec(
                KEY.getModulus(),
                KEY.getPublicExponent(),
                KEY.getPrivateExponent(),
                KEY.getPrimeP(),
                KEY.getPrimeQ(),
                dP,
                dQ,
                KEY.getCrtCoefficient()));
  }

  private static PrivateKey fromPrimes(BigInteger p, BigInteger q, BigInteger fault)
      throws GeneralSecurityException {
    BigInteger e = KEY.getPublicExponent();
    BigInteger d = e.modInverse(p.clearBit(0).multiply(q.clearBit(0)));
    return KeyFactory.getInstance("RSA")
        .generatePrivate(
            new RSAPrivateCrtKeySpec(
                p.multiply(q),
                e,
                d,
                p,
                q,
                d.mod(p.clearBit(0)).add(fault),
                d.mod(q.clearBit(0)),
                q.modInverse(p)));
  }

  private static PrivateKey withoutPrimes() throws GeneralSecurityException {
    return KeyFactory.getInstance("RSA")
        .generatePrivate(new RSAPrivateKeySpec(KEY.getModulus(), KEY.getPrivateExponent()));
  }

  @Test
  void takesEveryKeyThatTheJdkTakes() throws GeneralSecurityException {
    BigInteger small = BigInteger.probablePrime(100, new Random(1));
    BigInteger negativeDq = KEY.getPrimeExponentQ().subtract(KEY.getPrimeQ().clearBit(0));
    List<PrivateKey> keys =
        List.of(
            withoutPrimes(),
            fromPrimes(KEY.getPrimeQ(), KEY.getPrimeP(), BigInteger.ZERO),
            fromPrimes(KEY.getPrimeP(), small, BigInteger.ZERO),
            fromPrimes(BigInteger.valueOf(3), KEY.getPrimeP(), BigInteger.ZERO),
            new Encoded("RSA", "PKCS#8", KEY.getEncoded()),
            withExponents(NEGATIVE_DP, KEY.getPrimeExponentQ()),
            withExponents(KEY.getPrimeExponentP(), negativeDq),
            withExponents(NEGATIVE_DP, negativeDq),
            viewOf(RSAPrivateKey.class, () -> KEY));
    for (PrivateKey key : keys) {
      assertArrayEquals(
          sign(signature(NAME, jdk()), key, MESSAGE),
          sign(signature(NAME, LIMBER), key, MESSAGE),
          "key " + keys.indexOf(key));
    }
  }

  @Test
  void takesOddPublicKeysAsTheJdkDoes() {
    BigInteger n = KEY.getModulus();
    BigInteger huge = BigInteger.ONE.shiftLeft(16384).subtract(BigInteger.valueOf(3));
    BigInteger[][] keys = {
      {n, BigInteger.valueOf(3)},
      {n, KEY.getPrivateExponent()},
      {n.clearBit(0), BigInteger.valueOf(17)},
      {huge, BigInteger.valueOf(3)}
    };
    for (BigInteger[] numbers : keys) {
      assertLikeJdk(
          "e = " + numbers[1],
          p ->
              RsaCipherTest.cipher(
                      "RSA/ECB/NoPadding",
                      p,
                      Cipher.ENCRYPT_MODE,
                      KeyFactory.getInstance("RSA")
                          .generatePublic(new RSAPublicKeySpec(numbers[0], numbers[1])))
                  .doFinal(bytes(120)));
    }
  }

  @Test
  void aPublicKeyGivesOneResultBeforeAndAfterItIsPrepared() throws GeneralSecurityException {
    PublicKey key =
        KeyFactory.getInstance("RSA")
            .generatePublic(new RSAPublicKeySpec(KEY.getModulus(), KEY.getPublicExponent()));
    for (int length = 0; length < 128; length += 5) {
      byte[] message = bytes(length);
      assertLikeJdk(
          length + " bytes",
          p ->
              RsaCipherTest.cipher("RSA/ECB/NoPadding", p, Cipher.ENCRYPT_MODE, key)
                  .doFinal(message));
    }
  }

  @Test
  void declinesOtherKeys() {
    for (PrivateKey key :
        Arrays.asList(
            null,
            new Encoded("RSA", null, null),
            new Encoded("RSA", "PKCS#8", MESSAGE),
            Fixtures.keys("DSA", 512).getPrivate())) {
      assertThrows(InvalidKeyException.class, () -> signature(NAME, LIMBER).initSign(key));
    }
  }

  @Test
  void aWrongHalfIsNeverReleased() throws GeneralSecurityException {
    PrivateKey faulty = fromPrimes(KEY.getPrimeP(), KEY.getPrimeQ(), BigInteger.TWO);
    assertThrows(SignatureException.class, () -> sign(signature(NAME, LIMBER), faulty, MESSAGE));
    Cipher cipher = RsaCipherTest.cipher("RSA/ECB/NoPadding", LIMBER, Cipher.DECRYPT_MODE, faulty);
    assertThrows(BadPaddingException.class, () -> cipher.doFinal(MESSAGE));
  }

  @Test
  void threadsShareAKeyThroughManyBlindings() throws GeneralSecurityException {
    byte[] expected = sign(signature(NAME, jdk()), KEY, MESSAGE);
    for (PrivateKey key : List.of(KEY, withoutPrimes())) {
      IntStream.range(0, 300)
          .parallel()
          .forEach(
              i ->
                  assertEquals(
                      HexFormat.of().formatHex(expected),
                      Fixtures.outcome(() -> sign(signature(NAME, LIMBER), key, MESSAGE))));
    }
  }

  @Test
  void aBlockWithNoInverseIsBadPadding() throws GeneralSecurityException {
    PrivateKey key = withExponents(NEGATIVE_DP, KEY.getPrimeExponentQ());
    Cipher cipher = RsaCipherTest.cipher("RSA/ECB/NoPadding", LIMBER, Cipher.DECRYPT_MODE, key);
    assertThrows(BadPaddingException.class, () -> cipher.doFinal(new byte[128]));
  }

  @Test
  void aPrivateKeyServesOnlyAsItIsNow() throws GeneralSecurityException {
    AtomicReference<RSAPrivateCrtKey> current = new AtomicReference<>();
    PrivateKey key = viewOf(RSAPrivateCrtKey.class, () -> Objects.requireNonNull(current.get()));
    PrivateKey faulty = fromPrimes(KEY.getPrimeP(), KEY.getPrimeQ(), BigInteger.TWO);
    for (PrivateKey next : Arrays.asList(KEY, faulty, rsa(512).getPrivate(), KEY, null)) {
      current.set((RSAPrivateCrtKey) next);
      assertEquals(
          Fixtures.outcome(() -> sign(signature(NAME, jdk()), next, MESSAGE)),
          Fixtures.outcome(() -> sign(signature(NAME, LIMBER), key, MESSAGE)));
    }
  }

  @Test
  void aPublicKeyServesOnlyAsItIsNow() throws GeneralSecurityException {
    byte[] signed = sign(signature(NAME, jdk()), KEY, MESSAGE);
    AtomicReference<RSAPublicKey> current =
        new AtomicReference<>((RSAPublicKey) rsa(1024).getPublic());
    PublicKey key = viewOf(RSAPublicKey.class, current::get);
    assertTrue(verify(signature(NAME, LIMBER), key, MESSAGE, signed));
    current.set(publicKey(KEY.getModulus(), BigInteger.valueOf(17)));
    assertFalse(verify(signature(NAME, LIMBER), key, MESSAGE, signed));
  }

  @Test
  void keysThatStayAliveCannotGrowTheCache() throws GeneralSecurityException {
    List<Key> keys = new ArrayList<>();
    List<WeakReference<Object>> forms = new ArrayList<>();
    for (int i = 0; i < 3000; i++) {
      keys.add(publicKey(BigInteger.ONE.shiftLeft(2047).add(BigInteger.valueOf(2 * i + 1)), F4));
      forms.add(new WeakReference<>(RsaKey.of(keys.get(i)).primitive()));
    }
    System.gc();
    long kept = forms.stream().filter(form -> !form.refersTo(null)).count();
    assertTrue(kept < 500, kept + " forms of 14 KB each");
    assertSame(forms.get(2999).get(), RsaKey.of(keys.get(2999)).primitive());
  }

  @Test
  void thePreparedFormLivesAsLongAsItsKey() throws Exception {
    PrivateKey key = fromPrimes(KEY.getPrimeP(), KEY.getPrimeQ(), BigInteger.ZERO);
    WeakReference<Object> prepared = new WeakReference<>(RsaKey.of(key).primitive());
    sign(signature(NAME, LIMBER), key, MESSAGE);
    System.gc();
    assertSame(prepared.get(), RsaKey.of(key).primitive());
    key = null;
    for (int i = 0; i < 600 && !prepared.refersTo(null); i++) {
      System.gc();
      Thread.sleep(50);
    }
    assertNull(prepared.get());
  }
}
