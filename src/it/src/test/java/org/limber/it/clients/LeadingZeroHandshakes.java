package org.limber.it.clients;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.interfaces.DHPublicKey;
import javax.crypto.spec.DHParameterSpec;
import javax.crypto.spec.DHPrivateKeySpec;
import javax.crypto.spec.DHPublicKeySpec;

/**
 * Handshakes between Limber's agreement and SunJCE's, whose shared secret starts with a zero byte.
 * A provider in front gives the two sides one agreement each, and picks the second side's key.
 */
public final class LeadingZeroHandshakes extends Provider {
  private static final AtomicInteger AGREEMENTS = new AtomicInteger();
  private static final AtomicInteger RIGGED = new AtomicInteger();
  private static volatile DHPublicKey firstSide;

  public static void main(String[] args) throws Exception {
    Security.insertProviderAt(new LeadingZeroHandshakes(), 1);
    Handshakes.withDiffieHellman();
    Checks.check(AGREEMENTS.get() == 4, "one agreement for each side");
    System.out.println(RIGGED + " secrets began with zero");
  }

  private LeadingZeroHandshakes() {
    super("Rigged", "1", "");
    putService(
        new Service(this, "KeyAgreement", "DiffieHellman", "", null, null) {
          @Override
          public Object newInstance(Object unused) throws NoSuchAlgorithmException {
            // The two sides of a handshake ask in turn.
            String side = AGREEMENTS.getAndIncrement() % 2 == 0 ? "Limber" : "SunJCE";
            return Security.getProvider(side)
                .getService(getType(), getAlgorithm())
                .newInstance(null);
          }
        });
    putService(
        new Service(this, "KeyPairGenerator", "DiffieHellman", "", null, null) {
          @Override
          public Object newInstance(Object unused) {
            return new Keys();
          }
        });
  }

  private static final class Keys extends KeyPairGeneratorSpi {
    private DHParameterSpec group;

    @Override
    public void initialize(int bits, SecureRandom random) {
      throw new InvalidParameterException("Only named groups are expected");
    }

    @Override
    public void initialize(AlgorithmParameterSpec spec, SecureRandom random) {
      group = (DHParameterSpec) spec;
    }

    @Override
    public KeyPair generateKeyPair() {
      BigInteger p = group.getP();
      BigInteger x = new BigInteger(256, new Random());
      DHPublicKey other = firstSide;
      if (other != null) {
        BigInteger secret = other.getY().modPow(x, p);
        while (secret.bitLength() > p.bitLength() - 8) {
          secret = secret.multiply(other.getY()).mod(p);
          x = x.add(BigInteger.ONE);
        }
        RIGGED.incrementAndGet();
      }
      try {
        KeyFactory factory = KeyFactory.getInstance("DH");
        PublicKey open =
            factory.generatePublic(new DHPublicKeySpec(group.getG().modPow(x, p), p, group.getG()));
        firstSide = other == null ? (DHPublicKey) open : null;
        return new KeyPair(open, factory.generatePrivate(new DHPrivateKeySpec(x, p, group.getG())));
      } catch (GeneralSecurityException e) {
        throw new ProviderException(e);
      }
    }
  }
}
