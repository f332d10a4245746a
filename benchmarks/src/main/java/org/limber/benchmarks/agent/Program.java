package org.limber.benchmarks.agent;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.crypto.KeyAgreement;

/** Programs that know nothing of Limber. Each does its task once for every byte that it reads. */
public enum Program {
  /** A signature by the JDK's own provider. */
  RSA {
    @Override
    Callable<?> prepare(int bits) throws GeneralSecurityException {
      KeyPair keys = generator("RSA", bits).generateKeyPair();
      Signature signature = Signature.getInstance("SHA256withRSA");
      signature.initSign(keys.getPrivate());
      return signature::sign;
    }
  },

  /** An agreement by the JDK's own provider, in its default group of that size. */
  DH {
    @Override
    Callable<?> prepare(int bits) throws GeneralSecurityException {
      KeyPairGenerator generator = generator("DH", bits);
      KeyPair ours = generator.generateKeyPair();
      KeyPair theirs = generator.generateKeyPair();
      KeyAgreement agreement = KeyAgreement.getInstance("DH");
      return () -> {
        agreement.init(ours.getPrivate());
        agreement.doPhase(theirs.getPublic(), true);
        return agreement.generateSecret();
      };
    }
  },

  /** Four searches. The seed makes every call, in either JVM, test the same candidates. */
  PRIME {
    @Override
    Callable<?> prepare(int bits) {
      return () -> {
        Random random = new Random(bits);
        return Stream.generate(() -> BigInteger.probablePrime(bits, random)).limit(4).toList();
      };
    }
  },

  /** 10,000 each of products, quotients and residues. */
  SMALL {
    @Override
    Callable<?> prepare(int bits) {
      Random random = new Random(bits);
      BigInteger[] numbers =
          Stream.generate(() -> new BigInteger(bits, random).setBit(bits - 1))
              .limit(1001)
              .toArray(BigInteger[]::new);
      return () -> {
        int sum = 0;
        for (int i = 0; i < 10_000; i++) {
          BigInteger x = numbers[i % 1000];
          BigInteger y = numbers[i % 1000 + 1];
          sum += x.multiply(y).divide(y).mod(y).signum();
        }
        return sum;
      };
    }
  },

  /** Nothing, for timing start-up. */
  IDLE {
    @Override
    Callable<?> prepare(int bits) {
      return Object::new;
    }
  };

  /** Keeps the JIT compiler from dropping the work. */
  private static final AtomicReference<Object> RESULT = new AtomicReference<>();

  abstract Callable<?> prepare(int bits) throws GeneralSecurityException;

  /**
   * Takes a program's name and a size. It answers each byte with a byte, and ends with its input.
   */
  public static void main(String[] arguments) throws Exception {
    Callable<?> task = valueOf(arguments[0]).prepare(Integer.parseInt(arguments[1]));
    while (System.in.read() >= 0) {
      RESULT.set(task.call());
      System.out.write(1);
      System.out.flush();
    }
  }

  private static KeyPairGenerator generator(String algorithm, int bits)
      throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
    generator.initialize(bits);
    return generator;
  }
}
