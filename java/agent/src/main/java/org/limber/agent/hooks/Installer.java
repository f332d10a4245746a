package org.limber.agent.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.limber.internal.load.Startup;

/**
 * Starts native code, hooks BigInteger, and tests the result.
 *
 * <p>It redefines the class, and registers no transformer. The hooks then survive when another
 * agent retransforms BigInteger, and the application's classes load as fast as before.
 */
public final class Installer {
  /** The first JDK that restricts JNI. */
  private static final int NATIVE_ACCESS_JDK = 24;

  private Installer() {}

  /**
   * Returns why the settings forbid the JVM to start, or else null. If it throws, BigInteger is as
   * it was. So it is too without native code, which the core has then reported.
   */
  public static @Nullable String install(Instrumentation instrumentation)
      throws IOException,
          InterruptedException,
          ExecutionException,
          ReflectiveOperationException,
          UnmodifiableClassException {
    // Rewriting the class file takes as long as loading the library, so they go side by side.
    List<Hook> hooks = Hook.all();
    byte[] original = originalClassFile();
    FutureTask<byte[]> patching = new FutureTask<>(new Patcher(original, hooks));
    new Thread(patching, "limber-agent").start();
    Report report;
    try {
      report = Report.requested();
      allowNativeAccess(instrumentation);
      if (!Startup.isNative()) {
        return null;
      }
    } catch (IllegalStateException refusal) {
      return refusal.getMessage();
    }
    byte[] patched = patching.get();
    open(instrumentation, "java.math");
    Bridge bridge = new Bridge(hooks);
    for (Hook hook : hooks) {
      bridge.connect(hook, report != null ? report.counting(hook) : hook.handle());
    }
    boolean works = false;
    instrumentation.redefineClasses(new ClassDefinition(BigInteger.class, patched));
    try {
      SelfCheck.run();
      works = true;
    } finally {
      if (!works) {
        instrumentation.redefineClasses(new ClassDefinition(BigInteger.class, original));
      }
      if (report != null) {
        report.reset();
      }
    }
    return null;
  }

  /**
   * No command-line option can name this module, and whoever passes -javaagent has granted it more
   * already.
   */
  private static void allowNativeAccess(Instrumentation instrumentation)
      throws ReflectiveOperationException {
    if (Runtime.version().feature() >= NATIVE_ACCESS_JDK) {
      open(instrumentation, "java.lang");
      Method enable = Module.class.getDeclaredMethod("implAddEnableNativeAccess");
      enable.setAccessible(true);
      enable.invoke(Installer.class.getModule());
    }
  }

  /** Opens a package of java.base to this module alone. */
  private static void open(Instrumentation instrumentation, String name) {
    instrumentation.redefineModule(
        BigInteger.class.getModule(),
        Set.of(),
        Map.of(),
        Map.of(name, Set.of(Installer.class.getModule())),
        Set.of(),
        Map.of());
  }

  private static byte[] originalClassFile() throws IOException {
    try (InputStream in = BigInteger.class.getResourceAsStream("BigInteger.class")) {
      return Objects.requireNonNull(in, "BigInteger's class file").readAllBytes();
    }
  }
}
