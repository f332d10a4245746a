package org.limber.internal.integer;

import static org.limber.internal.integer.Radix.DIGITS;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.limber.internal.load.Startup;

/** Numbers as text: by the JDK's rules up to radix 36, and with Limber's digits from 37 to 64. */
public final class Text {
  /** More digits than the JDK parses as one group, in any radix. */
  private static final int GROUP_BOUND = 64;

  /** The JDK parses this many characters quickly, so a fault in them needs no help. */
  private static final int SHORT_TEXT = 1024;

  /** This many digits fit in a long, in any radix. */
  private static final int LONG_DIGITS = 10;

  private Text() {}

  /** Does what {@code new BigInteger(text, radix)} does. */
  public static BigInteger parse(String text, int radix) {
    BigInteger value = Arithmetic.parse(text, radix);
    if (value != null) {
      return value;
    }
    boolean isLong = text != null && text.length() > SHORT_TEXT && Radix.isStandard(radix);
    return new BigInteger(isLong ? withEarlyFault(text, radix) : text, radix);
  }

  /**
   * The JDK takes quadratic time to reach a bad character, and then quotes its group of digits.
   * Groups are counted from the end, so dropping good digits well before it leaves the message as
   * it was.
   */
  private static String withEarlyFault(String text, int radix) {
    int from = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0;
    int significant = from;
    while (significant < text.length() && Character.digit(text.charAt(significant), radix) == 0) {
      significant++;
    }
    int fault = Radix.firstFault(text, significant, radix);
    boolean isLate = fault < text.length() && fault - significant > GROUP_BOUND;
    return isLate && !Radix.jdkRefusesLength(text.length() - significant, radix)
        ? text.substring(0, from) + "1" + text.substring(fault - GROUP_BOUND)
        : text;
  }

  /** Writes x in a radix from 2 to 64. */
  public static String format(BigInteger x, int radix) {
    checkRadix(radix);
    if (Radix.isStandard(radix)) {
      return Integers.toString(x, radix);
    }
    if (x.signum() == 0) {
      return "0";
    }
    if (Startup.isNative()) {
      return NativeMath.IN_FORCE.format(x, radix);
    }
    StringBuilder text = new StringBuilder();
    appendDigits(text, x.abs(), (int) Radix.digitsFor(Limits.magnitudeBits(x), radix), radix);
    int first = 0;
    while (text.charAt(first) == '0') {
      first++;
    }
    return text.replace(0, first, x.signum() < 0 ? "-" : "").toString();
  }

  /** Reads text in a radix from 2 to 64. */
  public static BigInteger parseAnyRadix(String text, int radix) {
    checkRadix(radix);
    if (Radix.isStandard(radix)) {
      return parse(text, radix);
    }
    boolean negative = text.startsWith("-");
    int from = negative || (text.startsWith("+") && DIGITS.indexOf('+') >= radix) ? 1 : 0;
    if (from == text.length()) {
      throw new NumberFormatException("No digits in \"" + text + "\"");
    }
    if (!Limits.surelyFits(text.length(), radix)) {
      checkDigits(text, from, radix);
    }
    if (Startup.isNative()) {
      BigInteger value =
          NativeMath.IN_FORCE.parse(
              text.getBytes(StandardCharsets.ISO_8859_1), from, radix, negative);
      if (value != null) {
        return value;
      }
    }
    checkDigits(text, from, radix);
    BigInteger value = valueOfDigits(text, from, text.length(), radix);
    return negative ? value.negate() : value;
  }

  private static void checkDigits(String text, int from, int radix) {
    int fault = Radix.firstFault(text, from, radix);
    if (fault < text.length()) {
      throw new NumberFormatException(
          "'" + text.charAt(fault) + "' at index " + fault + " is no digit in radix " + radix);
    }
  }

  private static void checkRadix(int radix) {
    if (radix < Character.MIN_RADIX || radix > Radix.MAX) {
      throw new NumberFormatException("Radix " + radix + " is not from 2 to 64");
    }
  }

  /** Without native code: appends exactly this many digits, by halves. */
  private static void appendDigits(StringBuilder text, BigInteger x, int digits, int radix) {
    if (digits <= LONG_DIGITS) {
      char[] chunk = new char[digits];
      long rest = x.longValue();
      for (int i = digits - 1; i >= 0; i--) {
        chunk[i] = DIGITS.charAt((int) (rest % radix));
        rest /= radix;
      }
      text.append(chunk);
      return;
    }
    BigInteger[] halves = x.divideAndRemainder(BigInteger.valueOf(radix).pow(digits / 2));
    appendDigits(text, halves[0], digits - digits / 2, radix);
    appendDigits(text, halves[1], digits / 2, radix);
  }

  /** Without native code: the value of valid digits, by halves. */
  private static BigInteger valueOfDigits(String text, int from, int to, int radix) {
    if (to - from <= LONG_DIGITS) {
      long value = 0;
      for (int i = from; i < to; i++) {
        value = value * radix + DIGITS.indexOf(text.charAt(i));
      }
      return BigInteger.valueOf(value);
    }
    int middle = (from + to) >>> 1;
    return valueOfDigits(text, from, middle, radix)
        .multiply(BigInteger.valueOf(radix).pow(to - middle))
        .add(valueOfDigits(text, middle, to, radix));
  }
}
