package org.limber.internal.load;

import org.limber.Status;

/** Where the core's warnings go: to the {@link System.Logger} named after the public package. */
public final class Warnings {
  private static volatile boolean printing;

  private Warnings() {}

  /**
   * Sends all later warnings to standard error. The agent needs that, because starting a logger
   * would settle the choices that its program has yet to make.
   */
  public static void printFromNowOn() {
    printing = true;
  }

  public static void warn(String message) {
    if (printing) {
      System.err.println("WARNING: " + message);
    } else {
      System.getLogger(Status.class.getPackageName()).log(System.Logger.Level.WARNING, message);
    }
  }
}
