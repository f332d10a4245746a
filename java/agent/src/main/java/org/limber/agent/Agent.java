package org.limber.agent;

import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;
import org.limber.internal.load.NativeMode;

/**
 * Makes {@link java.math.BigInteger} itself use Limber: {@code java -javaagent:limber-agent.jar
 * ...}.
 *
 * <p>This class and {@code NativeMode} are compiled for Java 8, so that an older JVM gets a warning
 * and not a crash. The agent runs before {@code main}, so it uses no lambda, which takes
 * milliseconds to link, and no logger, which the program has yet to configure.
 */
public final class Agent {
  /** The agent may be given twice, such as on the command line and in JAVA_TOOL_OPTIONS. */
  private static boolean started;

  /** What the first start returned, so that a second attach does not seem to succeed. */
  private static @Nullable String firstRefusal;

  private Agent() {}

  /** Called for {@code -javaagent}. It never throws, which the JVM would take for a crash. */
  @SuppressWarnings("SystemExitOutsideMain") // There is no main yet, and there must not be.
  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    String refusal = start(options, instrumentation);
    if (refusal != null) {
      System.err.println(refusal);
      System.exit(1);
    }
  }

  /**
   * Called for {@code Launcher-Agent-Class}, and when a tool attaches the agent to a running JVM.
   *
   * @throws IllegalStateException where {@link #premain} would exit. A launcher then stops, and a
   *     running JVM tells the tool and goes on.
   */
  public static void agentmain(@Nullable String options, Instrumentation instrumentation) {
    String refusal = start(options, instrumentation);
    if (refusal != null) {
      throw new IllegalStateException(refusal);
    }
  }

  /** Returns why the settings forbid the program to run, or else null. */
  private static synchronized @Nullable String start(
      @Nullable String options, Instrumentation instrumentation) {
    if (options != null && !options.trim().isEmpty()) {
      return "Limber's agent takes no options, only system properties: remove \"=" + options + "\"";
    }
    if (!started) {
      started = true;
      firstRefusal = install(instrumentation);
    }
    return firstRefusal;
  }

  private static @Nullable String install(Instrumentation instrumentation) {
    NativeMode mode;
    try {
      mode = NativeMode.requested();
    } catch (IllegalArgumentException e) {
      return e.getMessage();
    } catch (SecurityException e) {
      return giveUp(NativeMode.AUTO, e);
    }
    try {
      return PrivateLoader.install(instrumentation);
    } catch (Throwable e) {
      return giveUp(mode, e);
    }
  }

  private static @Nullable String giveUp(NativeMode mode, Throwable failure) {
    String reason =
        "Limber's agent did not install on Java "
            + System.getProperty("java.version")
            + ": "
            + explain(failure);
    if (mode == NativeMode.AUTO) {
      System.err.println(
          "WARNING: BigInteger runs on the JDK's code, which is slower and has no protection"
              + " against timing attacks. "
              + reason);
    }
    return mode == NativeMode.REQUIRE ? "limber.native=require, but " + reason : null;
  }

  private static String explain(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof UnsupportedClassVersionError) {
      return "it needs Java 17 or later";
    }
    if (cause instanceof SecurityException) {
      return "the security manager forbids it ("
          + cause.getMessage()
          + "); grant the agent's jar java.security.AllPermission";
    }
    return cause.toString();
  }
}
