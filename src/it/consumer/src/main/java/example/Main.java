package example;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.Cipher;
import org.limber.FastBigInteger;
import org.limber.Limber;
import org.limber.provider.LimberProvider;

/** Uses the library and the provider, checks both against the JDK, and prints who did the work. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws GeneralSecurityException {
    BigInteger m = new BigInteger(2048, new Random(1)).setBit(0);
    BigInteger x = m.shiftRight(3);
    if (!FastBigInteger.of(x).modPow(x, m).equals(x.modPow(x, m))) {
      throw new AssertionError("The power is wrong");
    }

    LimberProvider.install();
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(1024);
    KeyPair pair = generator.generateKeyPair();
    byte[] message = {1, 2, 3};
    Cipher jdk = Cipher.getInstance("RSA", "SunJCE");
    jdk.init(Cipher.ENCRYPT_MODE, pair.getPublic());
    Cipher first = Cipher.getInstance("RSA");
    first.init(Cipher.DECRYPT_MODE, pair.getPrivate());
    if (!Arrays.equals(message, first.doFinal(jdk.doFinal(message)))) {
      throw new AssertionError("The message is wrong");
    }

    System.out.println(
        "native=" + Limber.status().isNative() + " rsa=" + first.getProvider().getName());
  }
}
