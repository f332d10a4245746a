package org.limber.internal.jni;

import java.math.BigInteger;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Threads of the common pool that help with one native call. The call never waits for one to come,
 * and one that comes after it has ended leaves at once.
 */
public final class Team implements Runnable {
  static {
    Binding.bind(Team.class);
  }

  /** Beyond this, the copies that one thread makes are most of the time. */
  private static final int MOST_HELPERS = 15;

  private final long handle;

  /** The caller, and the helpers that are inside. The last to leave frees the handle. */
  private final AtomicInteger users = new AtomicInteger(1);

  private Team(long handle) {
    this.handle = handle;
  }

  /** Returns a b, which has at most this many bits. If {@code square} is set, b must equal a. */
  public static BigInteger multiply(BigInteger a, BigInteger b, long bits, boolean square) {
    int[] second = square ? IntegerNatives.UNUSED : Words.words(b);
    int helpers = Math.min(ForkJoinPool.getCommonPoolParallelism(), MOST_HELPERS);
    helpers = Math.min(helpers, Runtime.getRuntime().availableProcessors() - 1);
    Team team = new Team(create(helpers));
    if (team.handle == 0) {
      throw new OutOfMemoryError("Limber could not allocate native working memory");
    }
    try {
      for (int i = 0; i < helpers; i++) {
        ForkJoinPool.commonPool().execute(team);
      }
      // The helpers wake while the JVM clears this array.
      int[] r = Words.forBits(bits);
      int bSize = square ? 0 : Words.size(b);
      int signs = multiply(team.handle, r, r.length, Words.words(a), Words.size(a), second, bSize);
      return Words.result(r, signs, 0);
    } finally {
      dismiss(team.handle);
      team.leave();
    }
  }

  private static native int multiply(
      long team, int[] r, int rSize, int[] a, int aSize, int[] b, int bSize);

  @Override
  public void run() {
    for (int count = users.get(); count > 0; count = users.get()) {
      if (users.compareAndSet(count, count + 1)) {
        try {
          help(handle);
        } finally {
          leave();
        }
        return;
      }
    }
  }

  private void leave() {
    if (users.decrementAndGet() == 0) {
      free(handle);
    }
  }

  /** Returns 0 if there is no memory. */
  private static native long create(int helpers);

  /** Returns once the team is dismissed. */
  private static native void help(long team);

  private static native void dismiss(long team);

  private static native void free(long team);
}
