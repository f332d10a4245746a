package org.limber.mpj.link;

import java.io.Closeable;
import java.io.IOException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;

/** What the threads of a cluster share. */
public final class Threads {
  /** Where they report, having no caller to throw to. */
  public static final Logger LOG = System.getLogger("org.limber.mpj");

  private Threads() {}

  /** Starts a thread that does not keep the JVM alive. */
  public static Thread start(String role, Runnable task) {
    Thread thread = new Thread(task, "limber-mpj-" + role);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Waits up to this long for a thread to end. An interrupt ends the wait, and stays set. */
  public static void join(Thread thread, Duration patience) {
    try {
      thread.join(patience.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns one line about the root of a failure. MPJ wraps its exceptions several times. */
  public static String describe(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    String message = root.getMessage();
    return root instanceof IOException && message != null ? message : root.toString();
  }

  /** Closes something that is being abandoned, which frees the threads that wait on it. */
  static void discard(Closeable resource) {
    try {
      resource.close();
    } catch (IOException e) {
      LOG.log(Level.DEBUG, "Could not close " + resource, e);
    }
  }
}
