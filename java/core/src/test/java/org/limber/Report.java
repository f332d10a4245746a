package org.limber;

import java.math.BigInteger;

/** A user's program: it prints the status and one power, or why Limber refused to start. */
public final class Report {
  static final String RIGHT = "The power is right.";

  public static void main(String[] args) {
    System.out.println(text());
  }

  public static String text() {
    BigInteger m = BigInteger.TEN.pow(400).add(BigInteger.ONE);
    try {
      boolean right = FastBigInteger.TWO.modPow(m, m).equals(BigInteger.TWO.modPow(m, m));
      return Limber.status() + "\n" + (right ? RIGHT : "The power is wrong.");
    } catch (IllegalStateException e) {
      return "Refused. " + e.getMessage();
    }
  }
}
