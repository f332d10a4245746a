package org.limber.internal.work;

import org.limber.internal.jni.MemoryNatives;
import org.limber.internal.load.Startup;

/**
 * Lets other threads stop the native calls of the thread that opened it.
 *
 * <p>From {@link #cancel} until {@link #close}, that thread's long calls wipe their memory and
 * throw {@link java.util.concurrent.CancellationException}. They look at points that depend on no
 * secret.
 */
public final class Cancellation implements AutoCloseable {
  /** The thread's scratch, or 0 if there is nothing to stop. */
  private long scratch;

  private volatile boolean cancelled;

  private Cancellation(long scratch) {
    this.scratch = scratch;
  }

  /** Needs a platform thread that has no other open, and that closes this one before it ends. */
  public static Cancellation ofThisThread() {
    return new Cancellation(Startup.STARTED ? MemoryNatives.threadScratch() : 0);
  }

  /** Any thread may call this. After {@link #close} it stops nothing. */
  public synchronized void cancel() {
    cancelled = true;
    if (scratch != 0) {
      MemoryNatives.setCancelled(scratch, true);
    }
  }

  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public synchronized void close() {
    if (cancelled && scratch != 0) {
      MemoryNatives.setCancelled(scratch, false);
    }
    scratch = 0;
  }
}
