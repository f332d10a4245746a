package org.limber.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.limber.it.clients.Checks.MESSAGE;
import static org.limber.it.clients.Checks.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;

/** Crosses keys, signatures, ciphertexts and a shared secret with the {@code openssl} command. */
public final class OpenSslExchange {
  public static void main(String[] args) throws Exception {
    Files.write(Path.of("message"), MESSAGE);

    KeyPair rsa = saved("RSA");
    check(
        new String(openssl("rsa -in private -inform DER -check -noout"), UTF_8).contains("ok"),
        "the key's check");
    signatures(rsa, "SHA256withRSA", null, "-sha256");
    signatures(rsa, "SHA3-256withRSA", null, "-sha3-256");
    signatures(
        rsa,
        "RSASSA-PSS",
        new PSSParameterSpec("SHA-384", "MGF1", MGF1ParameterSpec.SHA384, 48, 1),
        "-sha384 -sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:48");
    ciphertexts(rsa, "RSA", null, "rsa_padding_mode:pkcs1");
    ciphertexts(
        rsa,
        "RSA/ECB/OAEPPadding",
        Checks.oaep(),
        "rsa_padding_mode:oaep -pkeyopt rsa_oaep_md:sha256");

    signatures(saved("DSA"), "SHA256withDSA", null, "-sha256");

    KeyPair theirs = saved("DH");
    KeyPair ours = saved("DH");
    Files.write(Path.of("private"), theirs.getPrivate().getEncoded());
    KeyAgreement agreement = KeyAgreement.getInstance("DH");
    agreement.init(ours.getPrivate());
    agreement.doPhase(theirs.getPublic(), true);
    byte[] secret =
        openssl(
            "pkeyutl -derive -inkey private -keyform DER -peerkey public -peerform DER -pkeyopt dh_pad:1");
    check(Arrays.equals(secret, agreement.generateSecret()), "Diffie-Hellman");
  }

  private static KeyPair saved(String algorithm) throws Exception {
    KeyPair pair = Checks.keys(KeyPairGenerator.getInstance(algorithm), 2048);
    Files.write(Path.of("private"), pair.getPrivate().getEncoded());
    Files.write(Path.of("public"), pair.getPublic().getEncoded());
    return pair;
  }

  private static void signatures(
      KeyPair pair, String name, AlgorithmParameterSpec spec, String options) throws Exception {
    Signature[] fresh = {Signature.getInstance(name), Signature.getInstance(name)};
    if (spec != null) {
      fresh[0].setParameter(spec);
      fresh[1].setParameter(spec);
    }
    Files.write(Path.of("signature"), Checks.sign(fresh[0], pair.getPrivate()));
    openssl("dgst " + options + " -keyform DER -verify public -signature signature message");
    Checks.verify(
        fresh[1],
        pair.getPublic(),
        openssl("dgst " + options + " -keyform DER -sign private message"));
  }

  private static void ciphertexts(
      KeyPair pair, String name, AlgorithmParameterSpec spec, String options) throws Exception {
    String command = "pkeyutl -inkey private -keyform DER -pkeyopt " + options;
    Files.write(
        Path.of("ciphertext"), Checks.encrypt(Cipher.getInstance(name), pair.getPublic(), spec));
    check(Arrays.equals(MESSAGE, openssl(command + " -decrypt -in ciphertext")), name);
    Checks.decrypt(
        Cipher.getInstance(name),
        pair.getPrivate(),
        spec,
        openssl(command + " -encrypt -in message"));
  }

  private static byte[] openssl(String arguments) throws Exception {
    Process process =
        new ProcessBuilder(("openssl " + arguments).split(" "))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    byte[] output = process.getInputStream().readAllBytes();
    check(process.waitFor() == 0, "openssl " + arguments);
    return output;
  }
}
