package org.limber.agent.hooks;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Method;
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
    allowNativeAccess(instrumentation);

    // Patching takes about as long as starting native code, so they go side by side.
    FutureTask<Patches> patching = new FutureTask<>(new Patches(instrumentation, report));
    new Thread(patching, "limber-agent").start();
    String refusal = null;
    try {
      Startup.isNative();
    } catch (IllegalStateException e) {
      refusal = e.getMessage();
    }
    Patches patches = patching.get();
    if (!Startup.STARTED) {
      patches.undo();
      return refusal;
    }
    patches.checkAndOpen();
    return withProvider ? installProvider() : null;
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

  /**
   * The module has a name only where the JDK restricts JNI. No command-line option can name it, and
   * whoever installs an agent has granted it more already.
   */
  private static void allowNativeAccess(Instrumentation instrumentation)
      throws ReflectiveOperationException {
    Module module = Installer.class.getModule();
    if (module.isNamed()) {
      open(instrumentation, "java.lang");
      Method enable = Module.class.getDeclaredMethod("implAddEnableNativeAccess");
      enable.setAccessible(true);
      enable.invoke(module);
    }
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
