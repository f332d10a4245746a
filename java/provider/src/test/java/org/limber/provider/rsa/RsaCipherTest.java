package org.limber.provider.rsa;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.bytes;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.raw;
import static org.limber.provider.Fixtures.rsa;
import static org.limber.provider.Fixtures.seeded;
import static org.limber.provider.Fixtures.with;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.interfaces.RSAKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Limber;

class RsaCipherTest {
  private static final String OAEP = "RSA/ECB/OAEPPadding";
  private static final PublicKey PUBLIC = rsa(1024).getPublic();
  private static final PrivateKey PRIVATE = rsa(1024).getPrivate();

  static Cipher cipher(String name, Provider provider, int mode, Key key)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(name, provider);
    cipher.init(mode, key, seeded(1));
    return cipher;
  }

  static Stream<String> names() {
    return Stream.concat(
        Stream.of("RSA", "RSA/ECB/NoPadding", "rsa/ecb/pkcs1padding", OAEP),
        Stream.of(
                "MD5",
                "SHA1",
                "SHA-1",
                "SHA-224",
                "SHA-256",
                "SHA-384",
                "SHA-512",
                "SHA-512/224",
                "SHA-512/256")
            .map(digest -> "RSA/ECB/OAEPWith" + digest + "AndMGF1Padding"));
  }

  @ParameterizedTest
  @MethodSource("names")
  void messagesOfEachLengthCrossBothWaysWithTheJdk(String name) {
    for (int bits : new int[] {1024, 1025}) {
      KeyPair pair = rsa(bits);
      for (int length :
          new int[] {0, 1, 30, 31, 62, 63, 86, 87, 117, 118, 119, 128, 129, 130, 5000}) {
        byte[] message = length == 0 ? new byte[0] : with(bytes(length), 0, 0);
        for (Key[] keys :
            new Key[][] {
              {pair.getPublic(), pair.getPrivate()}, {pair.getPrivate(), pair.getPublic()}
            }) {
          assertLikeJdk(
              "encrypting " + length,
              p ->
                  cipher(name, jdk(), Cipher.DECRYPT_MODE, keys[1])
                      .doFinal(cipher(name, p, Cipher.ENCRYPT_MODE, keys[0]).doFinal(message)));
          assertLikeJdk(
              "decrypting " + length,
              p ->
                  cipher(name, p, Cipher.DECRYPT_MODE, keys[1])
                      .doFinal(cipher(name, jdk(), Cipher.ENCRYPT_MODE, keys[0]).doFinal(message)));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void describesItselfAsTheJdksCipherDoes(String name) {
    assertLikeJdk(
        name,
        p -> {
          Cipher cipher = cipher(name, p, Cipher.ENCRYPT_MODE, rsa(2048).getPublic());
          AlgorithmParameters parameters = cipher.getParameters();
          return Arrays.asList(
              cipher.getBlockSize(),
              cipher.getOutputSize(1),
              cipher.getIV(),
              cipher.update(MESSAGE).length,
              String.valueOf(parameters).toUpperCase(Locale.ROOT));
        });
  }

  @Test
  void oaepParametersWorkAsInTheJdk() {
    PSource label = new PSource.PSpecified(MESSAGE);
    List<AlgorithmParameterSpec> specs =
        List.of(
            new OAEPParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, label),
            new OAEPParameterSpec("SHA3-256", "mgf1", MGF1ParameterSpec.SHA512, label),
            new OAEPParameterSpec("SHA-512", "MGF1", MGF1ParameterSpec.SHA1, label),
            new OAEPParameterSpec("SHA-999", "MGF1", MGF1ParameterSpec.SHA1, label),
            new OAEPParameterSpec("SHA-256", "MGF2", MGF1ParameterSpec.SHA1, label),
            new IvParameterSpec(MESSAGE));
    for (String name : List.of(OAEP, "RSA", "RSA/ECB/NoPadding")) {
      for (AlgorithmParameterSpec spec : specs) {
        assertLikeJdk(
            name + " " + specs.indexOf(spec),
            p -> {
              Cipher cipher = Cipher.getInstance(name, p);
              cipher.init(Cipher.ENCRYPT_MODE, PUBLIC, spec, seeded(1));
              byte[] first = cipher.doFinal(MESSAGE);
              AlgorithmParameters parameters = cipher.getParameters();
              cipher.init(Cipher.ENCRYPT_MODE, PUBLIC, seeded(1));
              byte[] second = cipher.doFinal(MESSAGE);
              cipher.init(Cipher.DECRYPT_MODE, PRIVATE, parameters);
              return Stream.of(first, second, cipher.doFinal(first)).map(Arrays::toString).toList();
            });
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA", OAEP})
  void everyBadCiphertextGivesOneError(String name) throws GeneralSecurityException {
    byte[] good = cipher(name, jdk(), Cipher.ENCRYPT_MODE, PUBLIC).doFinal(new byte[0]);
    byte[] block = raw(PRIVATE, good);
    List<byte[]> bad =
        new ArrayList<>(
            List.of(
                new byte[128],
                with(good, 0, 0xff),
                Limber.toUnsignedBytes(((RSAKey) PUBLIC).getModulus())));
    for (byte[] changed :
        List.of(
            with(block, 0, 1),
            with(block, 1, block[1] ^ 3),
            with(block, 127, block[127] ^ 1),
            with(block, 2, 0),
            with(block, 9, 0))) {
      bad.add(raw(PUBLIC, changed));
    }
    Cipher cipher = cipher(name, LIMBER, Cipher.DECRYPT_MODE, PRIVATE);
    Set<String> errors = new HashSet<>();
    for (byte[] ciphertext : bad) {
      BadPaddingException e =
          assertThrows(BadPaddingException.class, () -> cipher.doFinal(ciphertext));
      errors.add(e + " " + e.getCause() + " " + e.getStackTrace()[0]);
    }
    assertEquals(1, errors.size(), errors::toString);
    assertArrayEquals(new byte[0], cipher.doFinal(good));
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA", OAEP, "RSA/ECB/NoPadding"})
  void buffersAndOddCiphertextsBehaveAsInTheJdk(String name) throws GeneralSecurityException {
    byte[] ciphertext = cipher(name, jdk(), Cipher.ENCRYPT_MODE, PUBLIC).doFinal(MESSAGE);
    for (int room : new int[] {20, 127, 128}) {
      assertLikeJdk(
          "room for " + room,
          p -> {
            Cipher cipher = cipher(name, p, Cipher.DECRYPT_MODE, PRIVATE);
            byte[] out = new byte[3 + room];
            int early = cipher.update(ciphertext, 0, 50, out, 3);
            return early + " " + cipher.doFinal(ciphertext, 50, 78, out, 3) + Arrays.toString(out);
          });
    }
    assertLikeJdk(
        "direct buffers",
        p -> {
          ByteBuffer out = ByteBuffer.allocateDirect(128);
          cipher(name, p, Cipher.DECRYPT_MODE, PRIVATE)
              .doFinal(ByteBuffer.allocateDirect(128).put(ciphertext).flip(), out);
          return out.flip();
        });
    assertLikeJdk("no input", p -> cipher(name, p, Cipher.DECRYPT_MODE, PRIVATE).doFinal());
    for (byte[] odd : List.of(bytes(127), bytes(129), with(ciphertext, 0, 0xff))) {
      assertLikeJdk(
          "decrypting " + odd.length,
          p -> cipher(name, p, Cipher.DECRYPT_MODE, PRIVATE).doFinal(odd));
    }
    assertLikeJdk(
        "above n",
        p -> cipher(name, p, Cipher.ENCRYPT_MODE, PUBLIC).doFinal(with(ciphertext, 0, 0xff)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA", OAEP})
  void wrapsAndUnwrapsAsTheJdkDoes(String name) throws GeneralSecurityException {
    KeyPair ec = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
    List<Key> keys =
        List.of(new SecretKeySpec(bytes(32), "AES"), ec.getPrivate(), ec.getPublic(), PRIVATE);
    for (Key key : keys) {
      for (int type : new int[] {Cipher.SECRET_KEY, Cipher.PRIVATE_KEY, Cipher.PUBLIC_KEY}) {
        assertLikeJdk(
            key.getClass() + " as " + type,
            p ->
                cipher(name, p, Cipher.UNWRAP_MODE, PRIVATE)
                    .unwrap(
                        cipher(name, p, Cipher.WRAP_MODE, PUBLIC).wrap(key),
                        key.getAlgorithm(),
                        type));
      }
    }
    for (int length : new int[] {0, 128, 129}) {
      assertLikeJdk(
          "junk",
          p ->
              cipher(name, p, Cipher.UNWRAP_MODE, PRIVATE)
                  .unwrap(bytes(length), "AES", Cipher.SECRET_KEY));
    }
  }

  /** Anyone who has the public key can send one. */
  @Test
  void anEmptyMessageIsAnInvalidKey() throws GeneralSecurityException {
    byte[] wrapped = cipher(OAEP, jdk(), Cipher.ENCRYPT_MODE, PUBLIC).doFinal();
    Cipher cipher = cipher(OAEP, LIMBER, Cipher.UNWRAP_MODE, PRIVATE);
    assertThrows(InvalidKeyException.class, () -> cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RSA/CBC/PKCS1Padding",
        "RSA/None/NoPadding",
        "RSA/ECB/ISO9796-1Padding",
        "RSA/ECB/OAEPWithSHA3-256AndMGF1Padding"
      })
  void refusesTheNamesThatTheJdkRefuses(String name) {
    assertLikeJdk(name, p -> Cipher.getInstance(name, p));
  }
}
