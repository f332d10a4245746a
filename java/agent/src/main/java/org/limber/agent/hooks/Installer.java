package org.limber.agent.hooks;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.Binding;
import org.limber.internal.load.NativeMode;
import org.limber.internal.load.Startup;
import org.limber.internal.load.Warnings;
import org.limber.provider.LimberProvider;

/**
 * Puts the hooks in behind shut gates, starts native code, checks the hooks, and opens the gates.
 */
public final class Installer {
  private static final String PROVIDER = "limber.agent.provider";

  /** The first JDK that restricts JNI. */
  private static final int NATIVE_ACCESS_JDK = 24;

  private Installer() {}

  /**
   * Returns why the settings forbid the program to run, or else null. If it throws, java.math is as
   * it was. So it is too without native code, which the core has then reported.
   */
  public static @Nullable String install(Instrumentation instrumentation)
      throws IOException, ReflectiveOperationException, UnmodifiableClassException {
    Warnings.printFromNowOn();
    boolean withProvider;
    try {
      withProvider = wantsProvider();
      Report.start();
    } catch (IllegalStateException refusal) {
      return refusal.getMessage();
    }
    if (NativeMode.requested() == NativeMode.OFF) {
      return null;
    }
    if (!instrumentation.isRedefineClassesSupported()) {
      throw new UnsupportedOperationException("the manifest lacks Can-Redefine-Classes: true");
    }

    // First, because starting native code loads BigInteger, which is then slower to patch.
    Patches patches = new Patches(instrumentation);
    boolean started = false;
    try {
      started = startNativeCode(instrumentation);
    } catch (IllegalStateException refusal) {
      return refusal.getMessage();
    } finally {
      if (!started) {
        patches.undo();
      }
    }
    if (!started) {
      return null;
    }
    patches.checkAndOpen();
    return withProvider ? installProvider() : null;
  }

  private static boolean startNativeCode(Instrumentation instrumentation) {
    if (Runtime.version().feature() >= NATIVE_ACCESS_JDK) {
      Binding.loadThrough(new NativeAccess(instrumentation));
    }
    return Startup.isNative();
  }

  /** The hooks work by now, so a failure here is no failure of theirs. */
  private static @Nullable String installProvider() {
    try {
      LimberProvider.install();
      return null;
    } catch (RuntimeException e) {
      return PROVIDER + "=on, but the provider did not install: " + e;
    }
  }

  private static boolean wantsProvider() {
    String value = System.getProperty(PROVIDER, "").strip();
    boolean on = value.equalsIgnoreCase("on");
    if (!on && !value.isEmpty() && !value.equalsIgnoreCase("off")) {
      throw new IllegalStateException(PROVIDER + "=" + value + " is not one of on, off");
    }
    return on;
  }

  /** Opens a package of java.base to this module alone. */
  static void open(Instrumentation instrumentation, String name) {
    instrumentation.redefineModule(
        Object.class.getModule(),
        Set.of(),
        Map.of(),
        Map.of(name, Set.of(Installer.class.getModule())),
        Set.of(),
        Map.of());
  }
}
