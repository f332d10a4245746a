package org.limber;

import java.math.BigInteger;

/** The rules of {@link Limber#fromText}, a digit at a time. */
final class TextReference {
  static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

  /** Returns null if the text is no number. */
  static BigInteger parse(String text, int radix) {
    boolean negative = text.startsWith("-");
    String digits = negative || (radix < 63 && text.startsWith("+")) ? text.substring(1) : text;
    if (digits.isEmpty() || radix < 2 || radix > 64) {
      return null;
    }
    BigInteger value = BigInteger.ZERO;
    for (char c : digits.toCharArray()) {
      int digit = radix <= 36 ? Character.digit(c, radix) : DIGITS.indexOf(c);
      if (digit < 0 || digit >= radix) {
        return null;
      }
      value = value.multiply(BigInteger.valueOf(radix)).add(BigInteger.valueOf(digit));
    }
    return negative ? value.negate() : value;
  }
}
