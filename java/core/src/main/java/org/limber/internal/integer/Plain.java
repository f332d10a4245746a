package org.limber.internal.integer;

import java.math.BigInteger;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;

/**
 * Reaches the JDK's own methods, past whatever a subclass overrides. A check that native code
 * relies on is made on a plain number, or with {@link Words}.
 */
public final class Plain {
  private Plain() {}

  /**
   * Returns x as a well-formed instance of BigInteger itself. With native code in use, it copies no
   * digits.
   */
  public static BigInteger of(BigInteger x) {
    boolean exact = x.getClass() == BigInteger.class;
    if (Startup.STARTED) {
      return exact && Words.isTrimmed(x) ? x : Words.share(x);
    }
    return exact ? x : new BigInteger(x.toByteArray());
  }
}
