package org.limber.it.sdk;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Signature;
import java.util.List;
import org.limber.Engine;
import org.limber.FastBigInteger;
import org.limber.Limber;
import org.limber.mpj.Cluster;
import org.limber.provider.LimberProvider;

/** Each method uses one of Limber's jars, and returns whether its answer is right. */
public final class Sdk {
  private static final BigInteger PRIME = BigInteger.ONE.shiftLeft(521).subtract(BigInteger.ONE);

  private Sdk() {}

  public static boolean core() {
    return Limber.status().isNative()
        && FastBigInteger.TEN.modPow(PRIME, PRIME).equals(BigInteger.TEN);
  }

  public static boolean provider() throws GeneralSecurityException {
    Provider limber = new LimberProvider();
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA", limber);
    generator.initialize(1024);
    KeyPair keys = generator.generateKeyPair();
    Signature signer = Signature.getInstance("SHA256withRSA", limber);
    signer.initSign(keys.getPrivate());
    Signature verifier = Signature.getInstance("SHA256withRSA", "SunRsaSign");
    verifier.initVerify(keys.getPublic());
    return verifier.verify(signer.sign());
  }

  public static boolean cluster() {
    try (Engine engine = Cluster.launch(1, 1)) {
      return engine.gcdAll(List.of(PRIME.shiftLeft(1)), List.of(PRIME)).equals(List.of(PRIME));
    }
  }
}
