package org.limber.internal.modular;

import java.lang.ref.Cleaner;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.RingNatives;

/**
 * Memory that native code prepares once and then only reads.
 *
 * <p>It is a Java array, so that programs can make and drop any number. Each native call has to
 * copy that, so one in heavy use also gets a native copy, while a fixed budget allows. The copy is
 * given up when it goes unused from one garbage collection to the next. It cannot simply last as
 * long as this object: a pending clean-up keeps Limber's class loader alive, and with it any static
 * field that holds the object.
 */
final class Prepared {
  private static final int USES_BEFORE_COPYING = 32;
  private static final int BUDGET_BYTES = 64 << 20;
  private static final Semaphore SPARE_WORDS = new Semaphore(BUDGET_BYTES / Integer.BYTES);

  /**
   * The two arguments by which a native method reads the memory.
   *
   * @param words the content; or beside a copy, an empty array whose collection frees the copy,
   *     which therefore cannot happen during a native call
   * @param copy the address of the native copy, or 0
   */
  @SuppressWarnings("ArrayRecordComponent")
  record View(int[] words, long copy) {}

  /** Its thread starts only with the first copy. */
  private static final class Copies {
    static final Cleaner CLEANER = Cleaner.create();
  }

  /** For native code to fill, once. */
  final int[] words;

  private volatile View view;
  private Cleaner.@Nullable Cleanable cleanUp;

  // Threads that race on these two may lose a write, which only makes or drops a copy at another
  // time.
  private int uses;
  private boolean idle;

  Prepared(int limbs) {
    words = new int[limbs * (Long.BYTES / Integer.BYTES)];
    view = new View(words, 0);
  }

  /** Counts a use. Take a new view for each native call. */
  View view() {
    return view(1);
  }

  /** The same for a call that stands for so many uses. */
  View view(int count) {
    View current = view;
    if (current.copy == 0) {
      uses += count;
      return uses < USES_BEFORE_COPYING ? current : tryCopying();
    }
    if (idle) {
      idle = false;
    }
    return current;
  }

  /** Erases the content and its copy now. No call may be using it, or use it afterwards. */
  synchronized void wipe() {
    Arrays.fill(words, 0);
    if (cleanUp != null) {
      cleanUp.clean();
    }
    forgetCopy();
  }

  private synchronized View tryCopying() {
    uses = 0;
    int length = words.length;
    if (view.copy != 0 || !SPARE_WORDS.tryAcquire(length)) {
      return view;
    }
    long copy = RingNatives.copyPrepared(words, length);
    if (copy == 0) {
      SPARE_WORDS.release(length);
      return view;
    }
    View made = new View(new int[0], copy);
    cleanUp = Copies.CLEANER.register(made.words, () -> drop(copy, length));
    idle = false;
    view = made;
    checkAfterNextCollection();
    return made;
  }

  private void checkAfterNextCollection() {
    Copies.CLEANER.register(new Object(), this::checkUse);
  }

  private synchronized void checkUse() {
    if (idle) {
      forgetCopy();
    } else {
      idle = true;
      checkAfterNextCollection();
    }
  }

  private void forgetCopy() {
    view = new View(words, 0);
    cleanUp = null;
  }

  private static void drop(long copy, int length) {
    RingNatives.dropCopy(copy, length);
    SPARE_WORDS.release(length);
  }
}
