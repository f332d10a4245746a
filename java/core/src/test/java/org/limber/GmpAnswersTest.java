package org.limber;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.limber.testing.EveryBackend;

/**
 * Answers from GMP, which need nothing outside the clone.
 *
 * <p>A line has the first 128 bits of the SHA-256 of an answer's text, the operation and its
 * operands. An operand is a decimal number, or {@code kind:bits}: all ones, an even number, or for
 * any other kind an odd one. Their bits come from SHA-256 of that word and a counter.
 */
@EveryBackend
class GmpAnswersTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/known-answers.txt")
  void limberAgrees(String line) throws NoSuchAlgorithmException {
    String[] words = line.split(" ");
    BigInteger[] operands = new BigInteger[words.length - 2];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = operand(words[i + 2]);
    }
    assertEquals(
        words[0], HexFormat.of().formatHex(sha256(answer(words[1], operands)), 0, 16), line);
  }

  private static String answer(String operation, BigInteger[] x) {
    return operation.equals("toString")
        ? Limber.toString(x[0], x[1].intValueExact())
        : Limber.toString(number(operation, x), 16);
  }

  private static BigInteger number(String operation, BigInteger[] x) {
    return switch (operation) {
      case "modPow" -> Limber.modPow(x[0], x[1], x[2]);
      case "multiply" -> Limber.multiply(x[0], x[1]);
      case "divide" -> Limber.divide(x[0], x[1]);
      case "remainder" -> Limber.remainder(x[0], x[1]);
      case "mod" -> Limber.mod(x[0], x[1]);
      case "gcd" -> Limber.gcd(x[0], x[1]);
      case "lcm" -> Limber.lcm(x[0], x[1]);
      case "modInverse" -> Limber.modInverse(x[0], x[1]);
      case "jacobi" -> BigInteger.valueOf(Limber.jacobi(x[0], x[1]));
      case "sqrt" -> Limber.sqrt(x[0]);
      case "root" -> Limber.root(x[0], x[1].intValueExact());
      case "pow" -> Limber.pow(x[0], x[1].intValueExact());
      case "nextProbablePrime" -> Limber.nextProbablePrime(x[0]);
      default -> throw new IllegalArgumentException(operation);
    };
  }

  private static BigInteger operand(String word) throws NoSuchAlgorithmException {
    if (word.startsWith("-")) {
      return operand(word.substring(1)).negate();
    }
    String[] parts = word.split(":");
    if (parts.length == 1) {
      return new BigInteger(word);
    }
    int bits = Integer.parseInt(parts[1]);
    BigInteger ones = ONE.shiftLeft(bits).subtract(ONE);
    if (parts[0].equals("ones")) {
      return ones;
    }
    ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    for (int i = 0; i <= bits / 256; i++) {
      blocks.writeBytes(sha256(word + " " + i));
    }
    BigInteger value = new BigInteger(1, blocks.toByteArray()).and(ones).setBit(bits - 1);
    return parts[0].equals("even") ? value.clearBit(0) : value.setBit(0);
  }

  private static byte[] sha256(String text) throws NoSuchAlgorithmException {
    return MessageDigest.getInstance("SHA-256").digest(text.getBytes(US_ASCII));
  }
}
