package org.limber.internal.integer;

import static org.limber.internal.integer.NativeMath.IN_FORCE;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.Words;

/**
 * BigInteger's slow methods, in native code where {@link Crossover} says that it pays.
 *
 * <p>Each returns the JDK's answer as a plain BigInteger, throws the JDK's exception, or returns
 * null to decline. The caller then runs the JDK's own code, so nothing recurses.
 */
public final class Arithmetic {
  private Arithmetic() {}

  public static @Nullable BigInteger multiply(BigInteger a, BigInteger b) {
    if (isSame(a, b)) {
      return Crossover.square(a) ? IN_FORCE.square(a) : null;
    }
    return Crossover.multiply(a, b) ? IN_FORCE.multiply(a, b) : null;
  }

  public static @Nullable BigInteger pow(BigInteger a, int exponent) {
    if (exponent < 2) {
      return null;
    }
    Limits.checkPower(a, exponent);
    if (exponent == 2) {
      return Crossover.pow(a, exponent) ? IN_FORCE.square(a) : null;
    }
    // JDKs differ on results near the limit, and some refuse ones that would fit.
    if (!Crossover.pow(a, exponent) || Words.bits(a) * exponent > Limits.MAX_BITS) {
      return null;
    }
    BigInteger plain = Plain.of(a);
    int twos = plain.getLowestSetBit();
    // Zeros are made more cheaply by a shift than by crossing.
    return twos > Words.bits(a) / 2
        ? IN_FORCE.pow(plain.shiftRight(twos), exponent).shiftLeft(twos * exponent)
        : IN_FORCE.pow(a, exponent);
  }

  public static @Nullable BigInteger divide(BigInteger a, BigInteger d) {
    return Crossover.divide(a, d) ? IN_FORCE.divide(a, d) : null;
  }

  public static @Nullable BigInteger remainder(BigInteger a, BigInteger d) {
    return Crossover.divide(a, d) ? IN_FORCE.remainder(a, d) : null;
  }

  public static BigInteger @Nullable [] divideAndRemainder(BigInteger a, BigInteger d) {
    return Crossover.divide(a, d) ? IN_FORCE.divideAndRemainder(a, d) : null;
  }

  public static @Nullable BigInteger mod(BigInteger a, BigInteger m) {
    return Crossover.mod(a, m) ? IN_FORCE.mod(a, m) : null;
  }

  public static @Nullable BigInteger modInverse(BigInteger a, BigInteger m) {
    return Crossover.modInverse(a, m) ? IN_FORCE.modInverse(a, m) : null;
  }

  public static @Nullable BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger m) {
    return Crossover.modPow(base, exponent, m) ? IN_FORCE.modPow(base, exponent, m) : null;
  }

  public static @Nullable BigInteger gcd(BigInteger a, BigInteger b) {
    return Crossover.gcd(a, b) ? IN_FORCE.gcd(a, b) : null;
  }

  public static @Nullable BigInteger sqrt(BigInteger a) {
    return Crossover.sqrt(a) ? IN_FORCE.sqrt(a) : null;
  }

  public static BigInteger @Nullable [] sqrtAndRemainder(BigInteger a) {
    return Crossover.sqrt(a) ? IN_FORCE.sqrtAndRemainder(a) : null;
  }

  public static @Nullable String toString(BigInteger a, int radix) {
    return Crossover.format(a) ? IN_FORCE.format(a, Radix.isStandard(radix) ? radix : 10) : null;
  }

  /** Also declines text that is not a number. */
  public static @Nullable BigInteger parse(String text, int radix) {
    if (!Crossover.parse(text, radix)) {
      return null;
    }
    boolean negative = text.charAt(0) == '-';
    int from = negative || text.charAt(0) == '+' ? 1 : 0;
    // Whatever Latin-1 lacks becomes '?', which is no digit.
    BigInteger value =
        IN_FORCE.parse(text.getBytes(StandardCharsets.ISO_8859_1), from, radix, negative);
    if (value != null) {
      return value;
    }
    // The JDK takes the digits of every script. Character.forDigit gives 0, no digit, for the rest.
    byte[] ascii = new byte[text.length()];
    for (int i = from; i < ascii.length; i++) {
      ascii[i] = (byte) Character.forDigit(Character.digit(text.charAt(i), radix), radix);
    }
    return IN_FORCE.parse(ascii, from, radix, negative);
  }

  /** The JDK also squares only when it gets one object twice. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean isSame(BigInteger a, BigInteger b) {
    return a == b;
  }
}
