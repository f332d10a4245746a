package org.limber.internal;

import java.math.BigInteger;

/** Reaches the JDK's own methods, past whatever a subclass overrides. */
public final class Plain {
  private Plain() {}

  /**
   * Returns x as an instance of BigInteger itself. With native code in use, it copies no digits.
   */
  public static BigInteger of(BigInteger x) {
    if (x.getClass() == BigInteger.class) {
      return x;
    }
    return Startup.STARTED ? JdkInternals.share(x) : new BigInteger(x.toByteArray());
  }
}
