package org.limber.it.clients;

import static org.limber.it.clients.Checks.MESSAGE;
import static org.limber.it.clients.Checks.check;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.RSADecrypter;
import com.nimbusds.jose.crypto.RSAEncrypter;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import java.security.Provider;
import java.security.Security;
import java.util.Arrays;

/** Signs and encrypts tokens with Nimbus JOSE, and has the JDK's providers read them. */
public final class Tokens {
  public static void main(String[] args) throws Exception {
    RSAKey key = RSAKey.parse(new RSAKeyGenerator(2048).generate().toJSONString());

    for (JWSAlgorithm algorithm : JWSAlgorithm.Family.RSA) {
      JWSObject token = new JWSObject(new JWSHeader(algorithm), new Payload(MESSAGE));
      token.sign(new RSASSASigner(key));
      RSASSAVerifier verifier = new RSASSAVerifier(key.toPublicJWK());
      check(JWSObject.parse(token.serialize()).verify(verifier), algorithm.getName());
      verifier.getJCAContext().setProvider(Security.getProvider("SunRsaSign"));
      check(JWSObject.parse(token.serialize()).verify(verifier), algorithm + " in the JDK");
    }

    for (JWEAlgorithm algorithm : JWEAlgorithm.Family.RSA) {
      JWEObject token =
          new JWEObject(new JWEHeader(algorithm, EncryptionMethod.A256GCM), new Payload(MESSAGE));
      token.encrypt(new RSAEncrypter(key.toPublicJWK()));
      for (Provider provider : new Provider[] {null, Security.getProvider("SunJCE")}) {
        RSADecrypter decrypter = new RSADecrypter(key);
        decrypter.getJCAContext().setProvider(provider);
        JWEObject received = JWEObject.parse(token.serialize());
        received.decrypt(decrypter);
        check(
            Arrays.equals(MESSAGE, received.getPayload().toBytes()), algorithm + " in " + provider);
      }
    }
  }
}
