package org.limber.examples;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.interfaces.RSAPrivateCrtKey;
import java.util.List;
import java.util.function.Function;
import org.limber.Limber;

/**
 * A Diffie-Hellman exchange and an RSA-4096 round trip, each run through {@link Limber#modPow} and
 * through the JDK, checked and timed. It shows the arithmetic alone: real RSA also needs padding.
 */
public final class KeyExchange {
  /** The prime of the group ffdhe3072, from RFC 7919. Its generator is 2. */
  private static final BigInteger PRIME =
      new BigInteger(
          "FFFFFFFFFFFFFFFFADF85458A2BB4A9AAFDC5620273D3CF1D8B9C583CE2D3695"
              + "A9E13641146433FBCC939DCE249B3EF97D2FE363630C75D8F681B202AEC4617A"
              + "D3DF1ED5D5FD65612433F51F5F066ED0856365553DED1AF3B557135E7F57C935"
              + "984F0C70E0E68B77E2A689DAF3EFE8721DF158A136ADE73530ACCA4F483A797A"
              + "BC0AB182B324FB61D108A94BB2C8E3FBB96ADAB760D7F4681D4F42A3DE394DF4"
              + "AE56EDE76372BB190B07A7C8EE0A6D709E02FCE1CDF7E2ECC03404CD28342F61"
              + "9172FE9CE98583FF8E4F1232EEF28183C3FE3B1B4C6FAD733BB5FCBC2EC22005"
              + "C58EF1837D1683B2C6F34A26C1B2EFFA886B4238611FCFDCDE355B3B6519035B"
              + "BC34F4DEF99C023861B46FC9D6E6C9077AD91D2691F7F7EE598CB0FAC186D91C"
              + "AEFE130985139270B4130C93BC437944F4FD4452E2D74DD364F2E21E71F54BFF"
              + "5CAE82AB9C9DF69EE86D2BC522363A0DABC521979B0DEADA1DBF9A42D5C4484E"
              + "0ABCD06BFA53DDEF3C1B20EE3FD59D7C25E41D2B66C62E37FFFFFFFFFFFFFFFF",
          16);

  private static final int ROUNDS = 5;

  private interface Power {
    BigInteger of(BigInteger base, BigInteger exponent, BigInteger modulus);
  }

  private KeyExchange() {}

  public static void main(String[] args) throws GeneralSecurityException {
    System.out.println("Limber: " + Limber.status());
    SecureRandom random = new SecureRandom();

    BigInteger alice = new BigInteger(PRIME.bitLength() - 1, random);
    BigInteger bob = new BigInteger(PRIME.bitLength() - 1, random);
    compare("Diffie-Hellman, ffdhe3072", power -> exchange(power, alice, bob));

    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(4096, random);
    RSAPrivateCrtKey key = (RSAPrivateCrtKey) generator.generateKeyPair().getPrivate();
    BigInteger message = new BigInteger(4095, random);
    compare("RSA-4096 round trip", power -> roundTrip(power, key, message));
  }

  /** Returns both public values and the shared secret. */
  private static List<BigInteger> exchange(Power power, BigInteger alice, BigInteger bob) {
    BigInteger fromAlice = power.of(BigInteger.TWO, alice, PRIME);
    BigInteger fromBob = power.of(BigInteger.TWO, bob, PRIME);
    BigInteger secret = power.of(fromBob, alice, PRIME);
    check(secret.equals(power.of(fromAlice, bob, PRIME)), "the two sides' secrets differ");
    return List.of(fromAlice, fromBob, secret);
  }

  /** Returns the ciphertext and what it decrypts to. */
  private static List<BigInteger> roundTrip(Power power, RSAPrivateCrtKey key, BigInteger message) {
    BigInteger ciphertext = power.of(message, key.getPublicExponent(), key.getModulus());
    BigInteger decrypted = power.of(ciphertext, key.getPrivateExponent(), key.getModulus());
    check(decrypted.equals(message), "decryption did not give the message back");
    return List.of(ciphertext, decrypted);
  }

  /** Prints the best time of each, from rounds taken in turns, so that both are warm. */
  private static void compare(String name, Function<Power, List<BigInteger>> protocol) {
    long limber = Long.MAX_VALUE;
    long jdk = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      List<BigInteger> ours = protocol.apply(Limber::modPow);
      long middle = System.nanoTime();
      List<BigInteger> theirs = protocol.apply(BigInteger::modPow);
      jdk = Math.min(jdk, System.nanoTime() - middle);
      limber = Math.min(limber, middle - start);
      check(ours.equals(theirs), "Limber and the JDK differ");
    }
    System.out.printf(
        "%-26s Limber %6.2f ms   JDK %6.2f ms   %4.1fx   same answers%n",
        name, limber / 1e6, jdk / 1e6, (double) jdk / limber);
  }

  private static void check(boolean condition, String fault) {
    if (!condition) {
      throw new IllegalStateException(fault);
    }
  }
}
