package org.limber.agent.hooks;

import static java.lang.invoke.MethodType.methodType;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Counts the calls that Limber answers, and writes the counts to the file {@code
 * limber.agent.report} when the JVM exits. Without that setting the hooks have no counting in them
 * at all.
 */
final class Report implements Runnable {
  private static final String SETTING = "limber.agent.report";

  private final Map<String, LongAdder> counts = new ConcurrentHashMap<>();
  private final OutputStream file;

  private Report(OutputStream file) {
    this.file = file;
  }

  /**
   * Returns the report that the settings ask for, if any.
   *
   * @throws IllegalStateException if its file cannot be written
   */
  static @Nullable Report requested() {
    String path = System.getProperty(SETTING, "");
    if (path.isBlank()) {
      return null;
    }
    try {
      Report report = new Report(new FileOutputStream(path));
      Runtime.getRuntime().addShutdownHook(new Thread(report, "limber-report"));
      return report;
    } catch (IOException e) {
      throw new IllegalStateException(SETTING + ": cannot write " + e.getMessage(), e);
    }
  }

  /** Returns the hook's handle, with counting added. */
  MethodHandle counting(Hook hook) throws ReflectiveOperationException {
    LongAdder count = new LongAdder();
    counts.put(hook.name(), count);
    Class<?> result = hook.functionType().returnType();
    MethodHandle filter =
        MethodHandles.lookup()
            .findStatic(
                Report.class, "count", methodType(Object.class, LongAdder.class, Object.class));
    return MethodHandles.filterReturnValue(
        hook.handle(), filter.bindTo(count).asType(methodType(result, result)));
  }

  static @Nullable Object count(LongAdder count, @Nullable Object result) {
    if (result != null) {
      count.increment();
    }
    return result;
  }

  /** Forgets the calls so far. */
  void reset() {
    for (LongAdder count : counts.values()) {
      count.reset();
    }
  }

  @Override
  public void run() {
    Properties properties = new Properties();
    counts.forEach((name, count) -> properties.setProperty(name, count.toString()));
    try (file) {
      properties.store(file, "Calls of BigInteger that Limber answered");
    } catch (IOException e) {
      System.err.println(SETTING + ": cannot write the report: " + e);
    }
  }
}
