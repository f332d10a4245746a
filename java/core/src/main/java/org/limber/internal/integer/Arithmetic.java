package org.limber.internal.integer;

import static org.limber.internal.integer.NativeMath.IN_FORCE;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.Words;
import org.limber.internal.load.MemoryLimit;

/**
 * BigInteger's slow methods, in native code where {@link Crossover} says that it pays.
 *
 * <p>Each returns the JDK's answer as a plain BigInteger, throws the JDK's exception, or returns
 * null to decline. The caller then runs the JDK's own code, so nothing recurses. Each also declines
 * a call that does not fit {@code limber.memory}.
 */
public final class Arithmetic {
  /** The shortest product whose transform other threads can help with. */
  private static final int SHARED_WORDS = 1 << 18;

  private Arithmetic() {}

  public static @Nullable BigInteger multiply(BigInteger a, BigInteger b) {
    try {
      if (isSame(a, b)) {
        return Crossover.square(a) ? IN_FORCE.square(a) : null;
      }
      return Crossover.multiply(a, b) ? IN_FORCE.multiply(a, b) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static @Nullable BigInteger parallelMultiply(BigInteger a, BigInteger b) {
    if (!Crossover.multiply(a, b) || !repaysHelpers(Words.length(a), Words.length(b))) {
      return multiply(a, b);
    }
    try {
      return NativeMath.multiplyInParallel(a, b);
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  /** Native code shares out only long transforms, and takes a far longer factor in pieces. */
  private static boolean repaysHelpers(int aWords, int bWords) {
    return aWords + bWords >= SHARED_WORDS && Math.min(aWords, bWords) >= SHARED_WORDS / 8;
  }

  public static @Nullable BigInteger pow(BigInteger a, int exponent) {
    if (exponent < 2) {
      return null;
    }
    Limits.checkPower(a, exponent);
    if (!Crossover.pow(a, exponent) || Limits.jdkRefusesPower(a, exponent)) {
      return null;
    }
    try {
      return exponent == 2 ? IN_FORCE.square(a) : power(Plain.of(a), exponent);
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  private static BigInteger power(BigInteger a, int exponent) {
    int twos = a.getLowestSetBit();
    // Zeros are made more cheaply by a shift than by crossing.
    return twos > Words.bits(a) / 2
        ? IN_FORCE.pow(a.shiftRight(twos), exponent).shiftLeft(twos * exponent)
        : IN_FORCE.pow(a, exponent);
  }

  public static @Nullable BigInteger divide(BigInteger a, BigInteger d) {
    try {
      return Crossover.divide(a, d) ? IN_FORCE.divide(a, d) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static @Nullable BigInteger remainder(BigInteger a, BigInteger d) {
    try {
      return Crossover.divide(a, d) ? IN_FORCE.remainder(a, d) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static BigInteger @Nullable [] divideAndRemainder(BigInteger a, BigInteger d) {
    try {
      return Crossover.divide(a, d) ? IN_FORCE.divideAndRemainder(a, d) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static @Nullable BigInteger mod(BigInteger a, BigInteger m) {
    try {
      return Crossover.mod(a, m) ? IN_FORCE.mod(a, m) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static @Nullable BigInteger modInverse(BigInteger a, BigInteger m) {
    try {
      return Crossover.modInverse(a, m) ? IN_FORCE.modInverse(a, m) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static @Nullable BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger m) {
    try {
      if (!Crossover.modPow(base, exponent, m)) {
        return null;
      }
      return staysBelowLongModulus(base, exponent, m)
          ? Integers.mod(Integers.pow(base, Words.words(exponent)[0]), m)
          : IN_FORCE.modPow(base, exponent, m);
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  /**
   * Returns whether the modulus is too long for a timing promise, and the power is so short that
   * copying the modulus, let alone preparing it, could be most of the work.
   */
  private static boolean staysBelowLongModulus(BigInteger base, BigInteger exponent, BigInteger m) {
    return Words.length(m) > Limits.SECRET_MODULUS_WORDS
        && Words.size(exponent) == 1
        && Words.bits(base) * Integer.toUnsignedLong(Words.words(exponent)[0]) < Words.bits(m);
  }

  public static @Nullable BigInteger gcd(BigInteger a, BigInteger b) {
    try {
      return Crossover.gcd(a, b) ? IN_FORCE.gcd(a, b) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static @Nullable BigInteger sqrt(BigInteger a) {
    try {
      return Crossover.sqrt(a) ? IN_FORCE.sqrt(a) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static BigInteger @Nullable [] sqrtAndRemainder(BigInteger a) {
    try {
      return Crossover.sqrt(a) ? IN_FORCE.sqrtAndRemainder(a) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  public static @Nullable String toString(BigInteger a, int radix) {
    try {
      return Crossover.format(a) ? IN_FORCE.format(a, Radix.isStandard(radix) ? radix : 10) : null;
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  /** Also declines text that is not a number. */
  public static @Nullable BigInteger parse(String text, int radix) {
    if (!Crossover.parse(text, radix)) {
      return null;
    }
    try {
      return parseDigits(text, radix);
    } catch (OutOfMemoryError e) {
      return decline(e);
    }
  }

  private static @Nullable BigInteger parseDigits(String text, int radix) {
    boolean negative = text.charAt(0) == '-';
    int from = negative || text.charAt(0) == '+' ? 1 : 0;
    if (Limits.surelyFits(text.length(), radix)) {
      // Whatever Latin-1 lacks becomes '?', which is no digit.
      BigInteger value =
          IN_FORCE.parse(text.getBytes(StandardCharsets.ISO_8859_1), from, radix, negative);
      if (value != null) {
        return value;
      }
    }
    if (Radix.firstFault(text, from, radix) < text.length()) {
      return null;
    }
    // The JDK takes the digits of every script.
    byte[] ascii = new byte[text.length()];
    for (int i = from; i < ascii.length; i++) {
      ascii[i] = (byte) Character.forDigit(Character.digit(text.charAt(i), radix), radix);
    }
    return IN_FORCE.parse(ascii, from, radix, negative);
  }

  @SuppressWarnings("TypeParameterUnusedInFormals") // the result is always null
  private static <T> @Nullable T decline(OutOfMemoryError e) {
    MemoryLimit.fallBack(e);
    return null;
  }

  /** The JDK also squares only when it gets one object twice. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean isSame(BigInteger a, BigInteger b) {
    return a == b;
  }
}
