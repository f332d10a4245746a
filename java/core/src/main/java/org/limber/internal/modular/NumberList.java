package org.limber.internal.modular;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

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

  /** Returns room for results, which native code lays side by side in whole limbs. */
  static int[] forResults(int count, IntUnaryOperator words) {
    int length = 0;
    for (int i = 0; i < count; i++) {
      length = Math.addExact(length, wholeLimbs(words.applyAsInt(i)));
    }
    return new int[length];
  }

  /** Adds those results to a list, and wipes their array. */
  static void takeResults(int[] all, IntUnaryOperator words, List<Operand> results) {
    for (int i = 0, end = all.length; end > 0; i++) {
      int length = words.applyAsInt(i);
      results.add(new Operand(Arrays.copyOfRange(all, end - length, end), length));
      end -= wholeLimbs(length);
    }
    Arrays.fill(all, 0);
  }

  private static int wholeLimbs(int words) {
    return (words + 1) & -LIMB_WORDS;
  }
}
