package org.limber.internal.modular;

import java.lang.ref.Cleaner;
import java.util.concurrent.Semaphore;
import org.limber.internal.jni.RingNatives;

/**
 * Memory that native code prepares once and then only reads.
 *
 * <p>It is a Java array, so that programs can make and drop any number. Each native call has to
 * copy that, so one in heavy use also gets a lasting native copy, while a fixed budget allows. The
 * copy is wiped and freed when the array becomes unreachable, which it cannot while it is an
 * argument of a native call.
 */
final class Prepared {
  private static final int USES_BEFORE_COPYING = 32;
  private static final int BUDGET_BYTES = 64 << 20;
  private static final Semaphore SPARE_WORDS = new Semaphore(BUDGET_BYTES / Integer.BYTES);

  /** Its thread starts only with the first copy. */
  private static final class Copies {
    static final Cleaner CLEANER = Cleaner.create();
  }

  final int[] words;
  private volatile long copy;

  /** Threads that race may lose a count, which only delays the copy. */
  private int uses;

  Prepared(int limbs) {
    words = new int[limbs * (Long.BYTES / Integer.BYTES)];
  }

  /** Counts a use, and returns the native copy or 0. Pass it together with {@link #words}. */
  long copy() {
    if (copy == 0 && ++uses >= USES_BEFORE_COPYING) {
      tryCopying();
    }
    return copy;
  }

  private synchronized void tryCopying() {
    uses = 0;
    int length = words.length;
    if (copy != 0 || !SPARE_WORDS.tryAcquire(length)) {
      return;
    }
    long made = RingNatives.copyPrepared(words, length);
    if (made == 0) {
      SPARE_WORDS.release(length);
      return;
    }
    Copies.CLEANER.register(words, () -> drop(made, length));
    copy = made;
  }

  private static void drop(long copy, int length) {
    RingNatives.dropCopy(copy, length);
    SPARE_WORDS.release(length);
  }
}
