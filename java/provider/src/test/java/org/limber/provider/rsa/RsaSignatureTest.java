package org.limber.provider.rsa;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.provider.Fixtures.LIMBER;
import static org.limber.provider.Fixtures.MESSAGE;
import static org.limber.provider.Fixtures.asPss;
import static org.limber.provider.Fixtures.assertLikeJdk;
import static org.limber.provider.Fixtures.bytes;
import static org.limber.provider.Fixtures.jdk;
import static org.limber.provider.Fixtures.outcome;
import static org.limber.provider.Fixtures.pss;
import static org.limber.provider.Fixtures.raw;
import static org.limber.provider.Fixtures.rsa;
import static org.limber.provider.Fixtures.seeded;
import static org.limber.provider.Fixtures.sign;
import static org.limber.provider.Fixtures.signature;
import static org.limber.provider.Fixtures.verify;
import static org.limber.provider.Fixtures.with;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.Signature;
import java.security.interfaces.RSAKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.spec.IvParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Limber;
import org.limber.provider.common.Hash;

class RsaSignatureTest {
  private static final PSSParameterSpec PS256 = pss("SHA-256", "SHA-256", 32);

  private static Signature scheme(String algorithm, Provider provider)
      throws GeneralSecurityException {
    return algorithm.equals("PS256") ? withSpec(provider, PS256) : signature(algorithm, provider);
  }

  private static Signature withSpec(Provider provider, AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    Signature signature = Signature.getInstance("RSASSA-PSS", provider);
    signature.setParameter(spec);
    return signature;
  }

  @ParameterizedTest
  @ValueSource(ints = {512, 1023, 1024, 1025, 1536, 2048})
  void pkcs1SignaturesAreTheJdks(int bits) {
    KeyPair pair = rsa(bits);
    for (Hash hash : Hash.values()) {
      String name = hash.rsaNames().get(0);
      assertLikeJdk(name, p -> sign(signature(name, p), pair.getPrivate(), MESSAGE));
      assertLikeJdk(
          name,
          p ->
              verify(
                  signature(name, p),
                  pair.getPublic(),
                  MESSAGE,
                  sign(signature(name, jdk()), pair.getPrivate(), MESSAGE)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1023, 1024, 1025, 1026, 2048})
  void pssSignaturesAreTheJdksForTheSameSalt(int bits) throws GeneralSecurityException {
    KeyPair pair = rsa(bits);
    for (Hash hash : Arrays.copyOfRange(Hash.values(), 1, Hash.values().length)) {
      int longest = (bits + 6) / 8 - hash.length - 2;
      for (int salt : new int[] {0, 20, longest}) {
        PSSParameterSpec spec = pss(hash.algorithm, salt == 20 ? "SHA-1" : hash.algorithm, salt);
        byte[] signed = sign(withSpec(jdk(), spec), pair.getPrivate(), MESSAGE);
        assertArrayEquals(signed, sign(withSpec(LIMBER, spec), pair.getPrivate(), MESSAGE));
        assertTrue(verify(withSpec(LIMBER, spec), pair.getPublic(), MESSAGE, signed));
        assertFalse(verify(withSpec(LIMBER, spec), pair.getPublic(), bytes(21), signed));
      }
      PSSParameterSpec tooLong = pss(hash.algorithm, hash.algorithm, longest + 1);
      Signature signer = Signature.getInstance("RSASSA-PSS", LIMBER);
      signer.initSign(pair.getPrivate());
      assertThrows(InvalidAlgorithmParameterException.class, () -> signer.setParameter(tooLong));
    }
  }

  @ParameterizedTest
  @CsvSource({"SHA256withRSA,512", "NONEwithRSA,512", "PS256,1024", "PS256,1025"})
  void aChangeToAnyByteOfTheEncodingFails(String algorithm, int bits)
      throws GeneralSecurityException {
    KeyPair pair = rsa(bits);
    byte[] block =
        raw(pair.getPublic(), sign(scheme(algorithm, jdk()), pair.getPrivate(), MESSAGE));
    Signature verifier = scheme(algorithm, LIMBER);
    for (int i = 0; i < block.length; i++) {
      for (int bit : new int[] {1, 0x80}) {
        byte[] forged = raw(pair.getPrivate(), with(block, i, block[i] ^ bit));
        assertFalse(verify(verifier, pair.getPublic(), MESSAGE, forged), "byte " + i);
      }
    }
  }

  @Test
  void aDigestInfoWithoutNullParametersVerifies() throws GeneralSecurityException {
    byte[] info =
        ByteBuffer.allocate(49)
            .put(HexFormat.of().parseHex("302f300b06096086480165030402010420"))
            .put(MessageDigest.getInstance("SHA-256").digest(MESSAGE))
            .array();
    byte[] signed = sign(signature("NONEwithRSA", jdk()), rsa(1024).getPrivate(), info);
    assertTrue(verify(signature("SHA256withRSA", LIMBER), rsa(1024).getPublic(), MESSAGE, signed));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHA256withRSA", "NONEwithRSA", "PS256"})
  void malformedSignaturesFailAsInTheJdkAndLeaveItUsable(String algorithm)
      throws GeneralSecurityException {
    KeyPair pair = rsa(1024);
    byte[] good = sign(scheme(algorithm, jdk()), pair.getPrivate(), MESSAGE);
    byte[] modulus = Limber.toUnsignedBytes(((RSAKey) pair.getPublic()).getModulus());
    for (byte[] bad :
        List.of(
            new byte[0],
            bytes(127),
            bytes(129),
            bytes(5000),
            new byte[128],
            modulus,
            with(modulus, 0, 0xff))) {
      assertLikeJdk(
          bad.length + " bytes", p -> verify(scheme(algorithm, p), pair.getPublic(), MESSAGE, bad));
      Signature verifier = scheme(algorithm, LIMBER);
      assertNotEquals(true, outcome(() -> verify(verifier, pair.getPublic(), MESSAGE, bad)));
      verifier.update(MESSAGE);
      assertTrue(verifier.verify(good));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 117, 118, 100_000})
  void rawSignaturesTakeWhatFits(int length) {
    assertLikeJdk(
        "raw", p -> sign(signature("NONEwithRSA", p), rsa(1024).getPrivate(), bytes(length)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHA256withRSA", "NONEwithRSA", "PS256"})
  void inputMayComeInAnyPiecesAndInitForgetsIt(String algorithm) {
    assertLikeJdk(
        algorithm,
        p -> {
          Signature signer = scheme(algorithm, p);
          sign(signer, rsa(1024).getPrivate(), MESSAGE);
          signer.update(bytes(9));
          signer.initSign(rsa(1024).getPrivate(), seeded(2));
          signer.update((byte) 7);
          signer.update(MESSAGE, 3, 5);
          signer.update(ByteBuffer.allocateDirect(20).put(MESSAGE).flip());
          byte[] out = new byte[140];
          signer.sign(out, 2, 138);
          return out;
        });
  }

  @Test
  void pssKeysAndTheirRestrictionsWorkAsInTheJdk() throws GeneralSecurityException {
    for (KeyPair pair : List.of(asPss(rsa(1024), null), asPss(rsa(1024), PS256))) {
      for (String name : List.of("SHA256withRSA", "NONEwithRSA", "RSASSA-PSS")) {
        assertLikeJdk(name, p -> sign(signature(name, p), pair.getPrivate(), MESSAGE));
      }
      for (PSSParameterSpec spec :
          List.of(
              PS256,
              pss("SHA-256", "SHA-256", 31),
              pss("SHA-256", "SHA-256", 33),
              pss("SHA-256", "SHA-1", 32),
              pss("SHA-256", "SHA256", 32),
              pss("SHA-384", "SHA-256", 32))) {
        assertLikeJdk(
            "key last: " + spec, p -> sign(withSpec(p, spec), pair.getPrivate(), MESSAGE));
        assertLikeJdk(
            "key first: " + spec,
            p -> {
              Signature verifier = Signature.getInstance("RSASSA-PSS", p);
              verifier.initVerify(pair.getPublic());
              verifier.setParameter(spec);
              return verifier.getParameters().getEncoded();
            });
      }
    }
  }

  @Test
  void parametersAreJudgedAsInTheJdk() {
    List<AlgorithmParameterSpec> specs =
        Arrays.asList(
            null,
            PS256,
            new IvParameterSpec(MESSAGE),
            pss("SHA1", "SHA-1", 20),
            pss("MD5", "SHA-1", 20),
            pss("SHA-256", "MD5", 20),
            pss("SHA-1", "MD2", 20),
            new PSSParameterSpec("SHA-256", "MGF1", null, 32, 1),
            pss("SHA-256", "SHA-256", Integer.MAX_VALUE - 100),
            new PSSParameterSpec("SHA-256", "MGF2", MGF1ParameterSpec.SHA256, 32, 1),
            new PSSParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 32, 2));
    for (String name : List.of("RSASSA-PSS", "SHA256withRSA")) {
      assertLikeJdk(name, p -> signature(name, p).getParameters());
      for (AlgorithmParameterSpec spec : specs) {
        assertLikeJdk(
            name + " " + spec,
            p -> {
              Signature signer = signature(name, p);
              signer.initSign(rsa(1024).getPrivate(), seeded(1));
              signer.setParameter(spec);
              return signer.sign();
            });
      }
    }
    assertLikeJdk(
        "in the middle of a message",
        p -> {
          Signature signer = withSpec(p, PS256);
          signer.initSign(rsa(1024).getPrivate(), seeded(1));
          signer.update(MESSAGE);
          signer.setParameter(pss("SHA-1", "SHA-1", 20));
          return signer.sign();
        });
  }
}
