package org.limber.agent.hooks;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.math.BigInteger;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.limber.internal.load.NativeMode;
import org.limber.internal.load.Startup;
import org.limber.internal.load.Warnings;
import org.limber.provider.LimberProvider;

/** Starts native code, puts the hooks behind their shut gates, checks them, and opens the gates. */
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
      throws ExecutionException,
          InterruptedException,
          ReflectiveOperationException,
          UnmodifiableClassException {
    Warnings.printFromNowOn();
    Report report;
    boolean withProvider;
    try {
      withProvider = wantsProvider();
      report = Report.requested();
    } catch (IllegalStateException refusal) {
      return refusal.getMessage();
    }
    if (NativeMode.requested() == NativeMode.OFF) {
      return null;
    }
    if (!instrumentation.isRedefineClassesSupported()) {
      throw new UnsupportedOperationException("the manifest lacks Can-Redefine-Classes: true");
    }

    // Patching takes about as long as starting native code, so they go side by side.
    FutureTask<Patches> patching = new FutureTask<>(new Patches(instrumentation, report));
    new Thread(patching, "limber-agent").start();
    boolean started = false;
    try {
      started = startNativeCode(instrumentation);
    } catch (IllegalStateException refusal) {
      return refusal.getMessage();
    } finally {
      if (!started) {
        patching.get().undo();
      }
    }
    if (!started) {
      return null;
    }
    patching.get().checkAndOpen();
    return withProvider ? installProvider() : null;
  }

  private static boolean startNativeCode(Instrumentation instrumentation)
      throws ReflectiveOperationException {
    if (Runtime.version().feature() >= NATIVE_ACCESS_JDK) {
      NativeAccess.grant(instrumentation);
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
        BigInteger.class.getModule(),
        Set.of(),
        Map.of(),
        Map.of(name, Set.of(Installer.class.getModule())),
        Set.of(),
        Map.of());
  }
}
