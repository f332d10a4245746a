package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.limber.ModPow;
import org.limber.internal.integer.Integers;
import org.limber.internal.integer.Limits;
import org.limber.internal.jni.PowerNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;
import org.limber.internal.work.Costs;

/** Several exponentiations with their own moduli, in one crossing. */
public final class Powers {
  /**
   * By the modulus's length in words; 0 until asked for. Threads that race write the same value.
   */
  private static final byte[] LANES = new byte[Limits.SECRET_MODULUS_WORDS + 1];

  // Less work than this, in words of the modulus times words of the exponent, is done sooner one by
  // one than packed into a list: for each job, and for all together.
  private static final int LEAST_WORK = 8;
  private static final int LEAST_LIST_WORK = 64;

  private Powers() {}

  /** Returns how many jobs with a modulus of this many words run best at once. */
  public static int lanes(int words) {
    if (!Startup.STARTED || words >= LANES.length) {
      return 1;
    }
    int lanes = LANES[words];
    if (lanes == 0) {
      lanes = Measure.LANES.of(words * Integer.SIZE);
      LANES[words] = (byte) lanes;
    }
    return lanes;
  }

  /** Returns each job's power. Needs positive moduli, and no negative exponent. */
  public static BigInteger[] all(List<ModPow> jobs) {
    BigInteger[] results = new BigInteger[jobs.size()];
    List<Operand> operands = new ArrayList<>();
    int[] places = new int[jobs.size()];
    int count = 0;
    for (int i = 0; i < results.length; i++) {
      ModPow job = jobs.get(i);
      if (results.length > 1 && gainsFromLanes(job, results.length)) {
        places[count++] = i;
        operands.add(Operand.of(job.base()));
        operands.add(Operand.of(job.exponent()));
        operands.add(Operand.of(job.modulus()));
      } else {
        results[i] = Integers.modPow(job.base(), job.exponent(), job.modulus());
      }
    }
    if (count > 0) {
      IntUnaryOperator words = i -> Words.length(jobs.get(places[i]).modulus());
      int[] all = NumberList.forResults(count, words);
      int[] list = NumberList.of(operands);
      PowerNatives.powAll(count, all, all.length, list, list.length);
      Arrays.fill(list, 0);
      List<Operand> powers = new ArrayList<>(count);
      NumberList.takeResults(all, words, powers);
      for (int i = 0; i < count; i++) {
        results[places[i]] = powers.get(i).toBigInteger();
      }
    }
    return results;
  }

  private static boolean gainsFromLanes(ModPow job, int jobs) {
    int words = Costs.words(job.modulus());
    if (lanes(words) == 1) {
      return false;
    }
    long work = (long) words * Costs.words(job.exponent());
    return work >= LEAST_WORK && work * jobs >= LEAST_LIST_WORK && Words.isOdd(job.modulus());
  }
}
