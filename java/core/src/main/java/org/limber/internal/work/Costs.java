package org.limber.internal.work;

import java.math.BigInteger;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;

/**
 * Rough costs in cycles of scalar code, from lengths in 32-bit words. They decide how work is cut
 * up, and never what it computes.
 */
public final class Costs {
  /** No cost is higher, so that millions of them can be added up. */
  private static final double MOST = 0x1p40;

  /** Crossing into native code and making a result. */
  private static final int CALL = 500;

  private Costs() {}

  /** Returns the length of x in words, where 0 has one. It shows nothing else about x. */
  public static int words(BigInteger x) {
    return Startup.STARTED ? Words.atLeastOne(x).length : (x.bitLength() - 1) / Integer.SIZE + 1;
  }

  /** One exponentiation. */
  public static long power(long baseWords, long exponentWords, long modulusWords) {
    double product = (modulusWords / 2.0 + 3) * modulusWords + 10;
    return capped(product * exponentWords * Integer.SIZE + (modulusWords + 10.0) * baseWords);
  }

  /** One greatest common divisor. */
  public static long gcd(long words) {
    return capped((words + 200.0) * words);
  }

  /** Returns a cost with that of a call added, and within the range of all costs. */
  public static long capped(double cycles) {
    return (long) Math.min(CALL + cycles, MOST);
  }
}
