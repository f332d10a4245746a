package org.limber.agent.hooks;

import static java.lang.invoke.MethodType.methodType;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Counts the program's calls that Limber answers, and writes the counts to the file {@code
 * limber.agent.report} when the JVM exits. Without that setting the hooks have no counting in them
 * at all.
 */
final class Report implements Runnable {
  private static final String SETTING = "limber.agent.report";

  private final Map<String, LongAdder> counts = new ConcurrentHashMap<>();
  private final Map<String, String> reasonsLeftOut = new ConcurrentHashMap<>();
  private final @Nullable OutputStream file;

  private Report(@Nullable OutputStream file) {
    this.file = file;
  }

  /**
   * Returns the report that the settings ask for, or else one that does nothing.
   *
   * @throws IllegalStateException if its file cannot be written
   */
  static Report requested() {
    String path = System.getProperty(SETTING, "");
    if (path.isBlank()) {
      return new Report(null);
    }
    try {
      Report report = new Report(new FileOutputStream(path));
      Runtime.getRuntime().addShutdownHook(new Thread(report, "limber-report"));
      return report;
    } catch (IOException e) {
      throw new IllegalStateException(SETTING + ": cannot write " + e.getMessage(), e);
    }
  }

  /** Returns the hook's handle, with counting added if there is a file. */
  MethodHandle handle(Hook hook) throws ReflectiveOperationException {
    if (file == null) {
      return hook.handle();
    }
    LongAdder count = new LongAdder();
    counts.put(hook.name(), count);
    Class<?> result = hook.type().returnType();
    MethodHandle filter =
        MethodHandles.lookup()
            .findStatic(
                Report.class, "count", methodType(Object.class, LongAdder.class, Object.class));
    return MethodHandles.filterReturnValue(
        hook.handle(), filter.bindTo(count).asType(methodType(result, result)));
  }

  /** Notes that these hooks do not fit this JDK. */
  void leftOut(List<Hook> hooks, Throwable reason) {
    for (Hook hook : hooks) {
      counts.remove(hook.name());
      reasonsLeftOut.putIfAbsent(hook.name(), String.valueOf(reason.getMessage()));
    }
  }

  static @Nullable Object count(LongAdder count, @Nullable Object result) {
    if (result != null && !IntegerHooks.GATE.isChecking() && !DecimalHooks.GATE.isChecking()) {
      count.increment();
    }
    return result;
  }

  @Override
  public void run() {
    Properties properties = new Properties();
    counts.forEach((name, count) -> properties.setProperty(name, count.toString()));
    StringBuilder heading = new StringBuilder("Calls of java.math that Limber answered");
    reasonsLeftOut.forEach(
        (name, why) -> heading.append("\nNot hooked: " + name + " (" + why + ")"));
    try (OutputStream out = Objects.requireNonNull(file)) {
      properties.store(out, heading.toString());
    } catch (IOException e) {
      System.err.println(SETTING + ": cannot write the report: " + e);
    }
  }
}
