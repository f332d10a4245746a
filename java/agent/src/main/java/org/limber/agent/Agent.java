package org.limber.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link java.math.BigInteger} itself use Limber: {@code java -javaagent:limber-agent.jar
 * ...}.
 *
 * <p>All of the agent runs before {@code main}, so it uses no lambda: linking one takes
 * milliseconds.
 */
public final class Agent {
  /** The option may be given twice, such as on the command line and in JAVA_TOOL_OPTIONS. */
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private Agent() {}

  /** Called by the JVM. It never throws, because the JVM would answer with a crash report. */
  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    if (options != null && !options.isBlank()) {
      stop("Limber's agent takes no options, only system properties: remove \"=" + options + "\"");
    }
    if (STARTED.getAndSet(true)) {
      return;
    }
    try {
      File jar = new File(Agent.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Object refusal =
          Class.forName(
                  PrivateModule.HOOKS + ".Installer",
                  true,
                  PrivateModule.define(jar).getClassLoader())
              .getMethod("install", Instrumentation.class)
              .invoke(null, instrumentation);
      if (refusal != null) {
        stop(refusal.toString());
      }
    } catch (IOException
        | URISyntaxException
        | ReflectiveOperationException
        | LinkageError
        | RuntimeException e) {
      giveUp(e);
    }
  }

  private static void giveUp(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String reason = "Limber's agent did not install on Java " + Runtime.version() + ": " + cause;
    if (System.getProperty("limber.native", "").strip().equalsIgnoreCase("require")) {
      stop("limber.native=require, but " + reason);
    }
    System.getLogger("org.limber")
        .log(
            System.Logger.Level.WARNING,
            "BigInteger runs on the JDK's code, which is slower and has no protection against timing attacks. "
                + reason);
  }

  @SuppressWarnings("SystemExitOutsideMain") // There is no main yet, and there must not be.
  private static void stop(String message) {
    System.err.println(message);
    System.exit(1);
  }
}
