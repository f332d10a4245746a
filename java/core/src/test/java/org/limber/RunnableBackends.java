package org.limber;

import java.util.List;
import org.limber.internal.load.Startup;
import org.limber.internal.tuning.Backend;

/** Prints the back ends that this CPU runs, the best first. */
public final class RunnableBackends {
  static List<String> names() {
    Startup.requireNative();
    return Backend.runnable();
  }

  public static void main(String[] args) {
    names().forEach(System.out::println);
  }
}
