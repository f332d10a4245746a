package org.limber.internal.batch;

import org.limber.internal.work.Cancellation;

/**
 * Lets other threads stop what one of an engine's own threads computes, in Java and in native code.
 * That thread opens it and closes it.
 */
public final class Canceller implements AutoCloseable {
  private final Thread thread = Thread.currentThread();
  private final Cancellation natives = Cancellation.ofThisThread();

  // Guarded by this.
  private boolean closed;

  /**
   * Makes the work throw a {@link java.util.concurrent.CancellationException}, unless it is over.
   */
  public synchronized void cancel() {
    if (!closed) {
      natives.cancel();
      thread.interrupt();
    }
  }

  /** Leaves the thread ready for other work. */
  @Override
  public synchronized void close() {
    closed = true;
    natives.close();
    if (natives.isCancelled()) {
      Thread.interrupted();
    }
  }
}
