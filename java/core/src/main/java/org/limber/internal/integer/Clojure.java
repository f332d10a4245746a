package org.limber.internal.integer;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Clojure picks its arithmetic by a number's exact class, and takes any class that it does not know
 * for a {@code long}. That would silently cut a subclass of BigInteger to 64 bits.
 *
 * <p>Looking at the caller takes a microsecond, so it is done only where Clojure can be loaded: by
 * Limber's class loader, or by the thread's, as in a server that shares Limber among applications.
 */
public final class Clojure {
  private static final String LONG_ARITHMETIC = "clojure.lang.Numbers$LongOps";

  /** The frames of {@link #checkCaller} and of the method that calls it. */
  private static final int OWN_FRAMES = 2;

  private static final Map<ClassLoader, Boolean> LOADERS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final boolean BESIDE_LIMBER = isLoadedBy(Clojure.class.getClassLoader());

  /** Saves a look-up in the map. Threads may race for it. */
  private static WeakReference<@Nullable ClassLoader> lastWithout = new WeakReference<>(null);

  private Clojure() {}

  /** For a method that is about to cut a number short: throws if Clojure's arithmetic called it. */
  public static void checkCaller() {
    if ((BESIDE_LIMBER || isInThisThread())
        && StackWalker.getInstance()
            .walk(frames -> frames.skip(OWN_FRAMES).findFirst())
            .filter(caller -> caller.getClassName().equals(LONG_ARITHMETIC))
            .isPresent()) {
      throw new ArithmeticException(
          "Clojure would cut this FastBigInteger to 64 bits; give it toBigInteger() instead");
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isInThisThread() {
    ClassLoader loader;
    try {
      loader = Thread.currentThread().getContextClassLoader();
    } catch (SecurityException e) {
      return true;
    }
    if (loader == null || loader == lastWithout.get()) {
      return false;
    }
    // Not computeIfAbsent, which would hold the map's lock while the loader takes its own.
    Boolean found = LOADERS.get(loader);
    if (found == null) {
      found = isLoadedBy(loader);
      LOADERS.put(loader, found);
    }
    if (!found) {
      lastWithout = new WeakReference<>(loader);
    }
    return found;
  }

  private static boolean isLoadedBy(@Nullable ClassLoader loader) {
    try {
      Class.forName(LONG_ARITHMETIC, false, loader);
      return true;
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      return false;
    }
  }
}
