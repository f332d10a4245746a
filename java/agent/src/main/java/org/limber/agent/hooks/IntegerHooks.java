package org.limber.agent.hooks;

import static org.limber.agent.hooks.Hook.NUMBER;
import static org.limber.agent.hooks.Hook.NUMBERS;
import static org.limber.agent.hooks.Hook.STRING;
import static org.limber.agent.hooks.IntegerHook.BOOLEAN;
import static org.limber.agent.hooks.IntegerHook.CONSTRUCTOR;
import static org.limber.agent.hooks.IntegerHook.ofPrivate;
import static org.limber.agent.hooks.IntegerHook.ofPublic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Arithmetic;
import org.limber.internal.jni.Words;
import org.limber.internal.prime.Primality;
import org.limber.internal.prime.PrimeArithmetic;

/** What BigInteger asks first. Each function returns the result, or null to leave it to the JDK. */
final class IntegerHooks {
  static final Gate GATE = new Gate();

  /** The first JDK that has parallelMultiply. */
  private static final int PARALLEL_MULTIPLY_JDK = 19;

  /** Fewer digits do not repay a copy into a string. */
  private static final int LEAST_COPIED_DIGITS = 100;

  private IntegerHooks() {}

  static List<Hook> all() {
    List<Hook> hooks =
        new ArrayList<>(
            List.of(
                ofPublic(NUMBER, "multiply", NUMBER),
                ofPublic(NUMBER, "pow", "I"),
                ofPublic(NUMBER, "divide", NUMBER),
                ofPublic(NUMBER, "remainder", NUMBER),
                ofPublic(NUMBERS, "divideAndRemainder", NUMBER),
                ofPublic(NUMBER, "mod", NUMBER),
                ofPublic(NUMBER, "modInverse", NUMBER),
                ofPublic(NUMBER, "modPow", NUMBER, NUMBER),
                ofPublic(NUMBER, "gcd", NUMBER),
                ofPublic(NUMBER, "sqrt"),
                ofPublic(NUMBERS, "sqrtAndRemainder"),
                ofPublic(STRING, "toString", "I"),
                ofPublic(CONSTRUCTOR, "parse", STRING, "I"),
                ofPublic(BOOLEAN, "isProbablePrime", "I"),
                ofPublic(NUMBER, "nextProbablePrime"),
                ofPrivate(CONSTRUCTOR, "parseDigits", "[C", "I", "I"),
                ofPrivate(BOOLEAN, "passesLucasLehmer")));
    if (Runtime.version().feature() >= PARALLEL_MULTIPLY_JDK) {
      hooks.add(ofPublic(NUMBER, "parallelMultiply", NUMBER));
    }
    return hooks;
  }

  static @Nullable BigInteger multiply(BigInteger a, BigInteger b) {
    return GATE.admits() ? Arithmetic.multiply(a, b) : null;
  }

  static @Nullable BigInteger pow(BigInteger a, int exponent) {
    if (!GATE.admits()) {
      return null;
    }
    return Arithmetic.isSame(a, BigInteger.TEN)
        ? PowersOfTen.get(exponent)
        : Arithmetic.pow(a, exponent);
  }

  static @Nullable BigInteger divide(BigInteger a, BigInteger d) {
    return GATE.admits() ? Arithmetic.divide(a, d) : null;
  }

  static @Nullable BigInteger remainder(BigInteger a, BigInteger d) {
    return GATE.admits() ? Arithmetic.remainder(a, d) : null;
  }

  static BigInteger @Nullable [] divideAndRemainder(BigInteger a, BigInteger d) {
    return GATE.admits() ? Arithmetic.divideAndRemainder(a, d) : null;
  }

  static @Nullable BigInteger mod(BigInteger a, BigInteger m) {
    return GATE.admits() ? Arithmetic.mod(a, m) : null;
  }

  static @Nullable BigInteger modInverse(BigInteger a, BigInteger m) {
    return GATE.admits() ? Arithmetic.modInverse(a, m) : null;
  }

  static @Nullable BigInteger modPow(BigInteger a, BigInteger exponent, BigInteger m) {
    return GATE.admits() ? Arithmetic.modPow(a, exponent, m) : null;
  }

  static @Nullable BigInteger gcd(BigInteger a, BigInteger b) {
    return GATE.admits() ? Arithmetic.gcd(a, b) : null;
  }

  static @Nullable BigInteger sqrt(BigInteger a) {
    return GATE.admits() ? Arithmetic.sqrt(a) : null;
  }

  static BigInteger @Nullable [] sqrtAndRemainder(BigInteger a) {
    return GATE.admits() ? Arithmetic.sqrtAndRemainder(a) : null;
  }

  static @Nullable String toString(BigInteger a, int radix) {
    return GATE.admits() ? Arithmetic.toString(a, radix) : null;
  }

  static @Nullable BigInteger parse(String text, int radix) {
    return GATE.admits() ? Arithmetic.parse(text, radix) : null;
  }

  static @Nullable Boolean isProbablePrime(BigInteger a, int certainty) {
    return GATE.admits() ? PrimeArithmetic.isProbablePrime(a, certainty) : null;
  }

  static @Nullable BigInteger nextProbablePrime(BigInteger a) {
    return GATE.admits() ? PrimeArithmetic.nextProbablePrime(a) : null;
  }

  /** For the constructor that BigDecimal parses its decimal digits with. */
  static @Nullable BigInteger parseDigits(char[] digits, int sign, int length) {
    BigInteger value =
        length < LEAST_COPIED_DIGITS ? null : parse(new String(digits, 0, length), 10);
    return value != null && sign < 0 ? value.negate() : value;
  }

  /**
   * The JDK keeps its search and its Miller-Rabin loop, which draw from the caller's Random. The
   * strong test takes the JDK's parameters, so whatever it passes, the JDK's passes too.
   */
  static @Nullable Boolean passesLucasLehmer(BigInteger n) {
    boolean applies = GATE.admits() && Words.bits(n) > Long.SIZE && Words.isOdd(n);
    return applies ? Primality.passesLucas(n) : null;
  }

  static @Nullable BigInteger parallelMultiply(BigInteger a, BigInteger b) {
    return GATE.admits() ? Arithmetic.parallelMultiply(a, b) : null;
  }
}
