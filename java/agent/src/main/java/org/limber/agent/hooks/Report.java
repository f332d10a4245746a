package org.limber.agent.hooks;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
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
  private static final String PATH = System.getProperty(SETTING, "");

  // Both are by the name of a hook.
  private static final Map<String, LongAdder> COUNTS = new ConcurrentHashMap<>();
  private static final Map<String, String> REASONS_LEFT_OUT = new ConcurrentHashMap<>();

  private final OutputStream file;

  private Report(OutputStream file) {
    this.file = file;
  }

  static boolean isWanted() {
    return !PATH.isBlank();
  }

  /**
   * Opens the file, if the settings ask for one.
   *
   * @throws IllegalStateException if it cannot be written
   */
  static void start() {
    if (!isWanted()) {
      return;
    }
    try {
      Report report = new Report(new FileOutputStream(PATH));
      Runtime.getRuntime().addShutdownHook(new Thread(report, "limber-report"));
    } catch (IOException e) {
      throw new IllegalStateException(SETTING + ": cannot write " + e.getMessage(), e);
    }
  }

  /** Starts the hook's count at 0. */
  static void include(Hook hook) {
    COUNTS.put(hook.name(), new LongAdder());
  }

  /** Notes that these hooks do not fit this JDK. */
  static void leftOut(List<Hook> hooks, Throwable reason) {
    for (Hook hook : hooks) {
      COUNTS.remove(hook.name());
      REASONS_LEFT_OUT.putIfAbsent(hook.name(), String.valueOf(reason.getMessage()));
    }
  }

  /** The {@link Bridge} calls this with each result of a hook's function. */
  static void count(@Nullable Object result, String hook) {
    LongAdder count = result != null ? COUNTS.get(hook) : null;
    if (count != null && !IntegerHooks.GATE.isChecking() && !DecimalHooks.GATE.isChecking()) {
      count.increment();
    }
  }

  @Override
  public void run() {
    Properties properties = new Properties();
    COUNTS.forEach((name, count) -> properties.setProperty(name, count.toString()));
    StringBuilder heading = new StringBuilder("Calls of java.math that Limber answered");
    REASONS_LEFT_OUT.forEach(
        (name, why) -> heading.append("\nNot hooked: " + name + " (" + why + ")"));
    try (file) {
      properties.store(file, heading.toString());
    } catch (IOException e) {
      System.err.println(SETTING + ": cannot write the report: " + e);
    }
  }
}
