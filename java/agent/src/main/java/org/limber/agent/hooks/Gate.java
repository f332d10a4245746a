package org.limber.agent.hooks;

import org.jspecify.annotations.Nullable;

/**
 * Keeps the program's threads on the JDK's code until a class's hooks have passed their self-check.
 */
final class Gate {
  /** Not volatile, because every hooked call reads it. A thread that sees it late loses nothing. */
  private boolean open;

  private volatile @Nullable Thread checker;

  boolean admits() {
    return open || isChecking();
  }

  /** Returns whether this thread is running the self-check. */
  boolean isChecking() {
    return Thread.currentThread().equals(checker);
  }

  /** Admits this thread alone. */
  void beginCheck() {
    checker = Thread.currentThread();
  }

  /** Admits every thread, or none. */
  void endCheck(boolean passed) {
    open = passed;
    checker = null;
  }
}
