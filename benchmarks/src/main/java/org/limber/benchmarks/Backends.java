package org.limber.benchmarks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.internal.tuning.Backend;

/** Picks among Limber's native back ends. */
final class Backends {
  private Backends() {}

  /** Loads the native code with this back end, or else the best, and returns the one that runs. */
  static String load(@Nullable String backend) {
    if (backend != null) {
      System.setProperty("limber.backend", backend);
    }
    if (!Limber.status().isNative()) {
      throw new IllegalArgumentException("Limber has no native code to time: " + Limber.status());
    }
    return Limber.status().backend();
  }

  /** Returns the back ends that this CPU can run. */
  static List<String> available() {
    load(null);
    return Backend.runnable();
  }
}
