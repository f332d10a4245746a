package org.limber.internal.modular;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.PowerNatives;
import org.limber.internal.jni.Words;

/**
 * Lists of numbers in one array, as {@code native/src/jni/list.h} describes them. The first entry
 * is at the array's end, which native code sees as the low end.
 */
final class NumberList {
  private static final int LIMB_WORDS = 2;

  private NumberList() {}

  /** Returns a list for native code to read. Wipe it afterwards. */
  static int[] of(List<Operand> numbers) {
    int length = 0;
    for (Operand number : numbers) {
      length = Math.addExact(length, LIMB_WORDS + wholeLimbs(number.words.length));
    }
    int[] list = new int[length];
    int end = length;
    for (Operand number : numbers) {
      list[end - 1] = number.size;
      end -= LIMB_WORDS;
      System.arraycopy(number.words, 0, list, end - number.words.length, number.words.length);
      end -= wholeLimbs(number.words.length);
    }
    return list;
  }

  /**
   * Runs {@link PowerNatives#powAll}, whose results lie side by side in whole limbs.
   *
   * @param modulusWords gives the length of each job's modulus
   */
  static BigInteger[] powAll(
      @Nullable Prepared ring, List<Operand> operands, int count, IntUnaryOperator modulusWords) {
    int end = 0;
    for (int i = 0; i < count; i++) {
      end += wholeLimbs(modulusWords.applyAsInt(i));
    }
    int[] all = new int[end];
    int[] list = of(operands);
    Prepared.View view = ring == null ? null : ring.view();
    PowerNatives.powAll(
        view == null ? null : view.words(),
        view == null ? 0 : view.copy(),
        count,
        all,
        all.length,
        list,
        list.length);
    BigInteger[] results = new BigInteger[count];
    for (int i = 0; i < count; i++) {
      int words = modulusWords.applyAsInt(i);
      results[i] = Words.result(Arrays.copyOfRange(all, end - words, end), 0, 0);
      end -= wholeLimbs(words);
    }
    Arrays.fill(list, 0);
    Arrays.fill(all, 0);
    return results;
  }

  private static int wholeLimbs(int words) {
    return (words + 1) & -LIMB_WORDS;
  }
}
