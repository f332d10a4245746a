package org.limber.internal;

import java.math.BigInteger;
import java.util.List;
import org.limber.Limber;
import org.limber.ModPow;

/** Several exponentiations in one crossing. */
public final class Powers {
  private Powers() {}

  /** Returns how many jobs with a modulus of this length run best at once. */
  public static int lanes(BigInteger modulus) {
    return 1;
  }

  /** Needs positive moduli, and no negative exponent. */
  public static BigInteger[] all(List<ModPow> jobs) {
    return jobs.stream().map(j -> Limber.modPow(j.base(), j.exponent(), j.modulus())).toArray(BigInteger[]::new);
  }
}
