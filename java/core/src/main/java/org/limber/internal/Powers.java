package org.limber.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.limber.Limber;
import org.limber.ModPow;

/** Several exponentiations with their own moduli, in one crossing. */
public final class Powers {
  private Powers() {}

  /** Returns how many jobs with a modulus of this many words run best at once. */
  public static int lanes(int words) {
    return Startup.STARTED && words <= NativeRing.MOST_BITS / Integer.SIZE ? Measure.LANES.of(words * Integer.SIZE) : 1;
  }

  /** Returns each job's power. Needs positive moduli, and no negative exponent. */
  public static BigInteger[] all(List<ModPow> jobs) {
    BigInteger[] results = new BigInteger[jobs.size()];
    List<Operand> operands = new ArrayList<>(3 * jobs.size());
    int[] places = new int[jobs.size()];
    int count = 0;
    for (int i = 0; i < results.length; i++) {
      ModPow job = jobs.get(i);
      if (results.length > 1 && Startup.STARTED && Ring.hasTimingPromise(job.modulus())) {
        places[count++] = i;
        operands.add(Operand.of(job.base()));
        operands.add(Operand.of(job.exponent()));
        operands.add(Operand.of(job.modulus()));
      } else {
        results[i] = Limber.modPow(job.base(), job.exponent(), job.modulus());
      }
    }
    if (count > 0) {
      BigInteger[] powers =
          Packed.powAll(0, 0, operands, count, i -> Words.length(jobs.get(places[i]).modulus()));
      for (int i = 0; i < count; i++) {
        results[places[i]] = powers[i];
      }
    }
    return results;
  }
}
