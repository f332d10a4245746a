package org.limber.benchmarks.agent;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.concurrent.Callable;

/**
 * Programs that know nothing of Limber. Each does its task once for every byte that it reads. A
 * task's result has the same hash code in every JVM, so that two can be compared.
 */
public enum Program {
  RSA,
  DH,
  PRIME,
  CURVE,
  SRP,
  PAILLIER,
  SMALL,
  MULTIPLY_MOD,
  FRACTION,
  DECIMAL_DIVIDE,
  LOGARITHM,
  MONEY,
  DECIMAL128,
  JSON,
  /** Nothing, for timing start-up. */
  IDLE;

  /**
   * Takes a program's name and a size. It answers each byte with the hash code of a result, and
   * ends with its input.
   */
  public static void main(String[] arguments) throws Exception {
    Callable<?> task = valueOf(arguments[0]).prepare(Integer.parseInt(arguments[1]));
    while (System.in.read() >= 0) {
      System.out.write(ByteBuffer.allocate(Integer.BYTES).putInt(task.call().hashCode()).array());
      System.out.flush();
    }
  }

  private Callable<?> prepare(int bits) throws GeneralSecurityException {
    return switch (this) {
      case RSA -> CryptoTasks.rsaSignature(bits);
      case DH -> CryptoTasks.keyAgreement(bits);
      case PRIME -> CryptoTasks.primeSearch(bits);
      case CURVE -> CryptoTasks.curveMultiple(bits);
      case SRP -> CryptoTasks.srpLogin(bits);
      case PAILLIER -> CryptoTasks.paillierSum(bits);
      case SMALL -> NumberTasks.smallArithmetic(bits);
      case MULTIPLY_MOD -> NumberTasks.multiplyMod(bits);
      case FRACTION -> NumberTasks.harmonicSum(bits);
      case DECIMAL_DIVIDE -> NumberTasks.decimalQuotients(bits);
      case LOGARITHM -> NumberTasks.logarithm(bits);
      case MONEY -> NumberTasks.invoice(bits);
      case DECIMAL128 -> NumberTasks.discounting(bits);
      case JSON -> NumberTasks.jsonNumbers(bits);
      case IDLE -> () -> 0;
    };
  }
}
