package org.limber.mpj.link;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Bounds a step of joining, by an action that makes the step fail. */
final class StepTimer implements AutoCloseable {
  /** Enough for a JVM that has just started on a loaded machine. */
  static final int SECONDS = 30;

  static final String LATE = "within " + SECONDS + " s";

  private final CompletableFuture<Boolean> missed = new CompletableFuture<>();

  @SuppressWarnings("FutureReturnValueIgnored") // The action has no result.
  StepTimer(Runnable action) {
    missed
        .completeOnTimeout(true, SECONDS, TimeUnit.SECONDS)
        .thenAccept(
            late -> {
              if (late) {
                action.run();
              }
            });
  }

  /** Throws if the time has run out. */
  void check() throws IOException {
    if (missed.getNow(false)) {
      throw new IOException("there was no answer " + LATE);
    }
  }

  @Override
  public void close() {
    missed.complete(false);
  }
}
