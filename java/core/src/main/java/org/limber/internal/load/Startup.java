package org.limber.internal.load;

import java.io.IOException;
import java.nio.file.Path;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.limber.Status;
import org.limber.internal.jni.LibraryNatives;
import org.limber.internal.jni.MemoryNatives;
import org.limber.internal.tuning.Backend;
import org.limber.internal.tuning.BadSettingException;
import org.limber.internal.tuning.Thresholds;

/**
 * Starts native code, once for each class loader, and remembers how that went.
 *
 * <p>An agent runs this before {@code main}, and then calls in from {@code BigInteger}. Nothing on
 * this path uses a lambda, {@code SecureRandom} or the JCA.
 */
public final class Startup {
  /** A refusal makes every call throw. Any other failure leaves the work to the JDK. */
  private record Outcome(
      Status status, @Nullable Thresholds thresholds, boolean refused, boolean warn) {
    static Outcome without(String reason, boolean refused, boolean warn) {
      return new Outcome(new Status("jdk", Optional.of(reason)), null, refused, warn);
    }
  }

  /** Starts with the permissions of Limber's jar, whatever those of the first caller are. */
  private static final class Privileged implements PrivilegedAction<Outcome> {
    @SuppressWarnings("removal")
    static Outcome outcome() {
      return AccessController.doPrivileged(new Privileged());
    }

    @Override
    public Outcome run() {
      return start();
    }
  }

  /** Later JDKs have no security manager, and may drop its classes. */
  private static final int LAST_JDK_WITH_SECURITY_MANAGER = 23;

  private static final Outcome OUTCOME =
      Runtime.version().feature() <= LAST_JDK_WITH_SECURITY_MANAGER
          ? Privileged.outcome()
          : start();

  /** Whether native code is in use. Unlike {@link #isNative}, reading it never throws. */
  public static final boolean STARTED = OUTCOME.status.isNative();

  private static final boolean REFUSED = OUTCOME.refused;

  // Last, because a logging framework may call back into Limber.
  static {
    if (OUTCOME.warn) {
      Warnings.warn(
          "Limber is running on the JDK's code, which is slower and has no protection against"
              + " timing attacks. Native code did not start: "
              + reason());
    }
  }

  private Startup() {}

  /**
   * Returns whether native code is in use.
   *
   * @throws IllegalStateException if a setting is bad, or native code is required and did not start
   */
  public static boolean isNative() {
    checkNotRefused();
    return STARTED;
  }

  /** Returns what does the arithmetic, or throws as {@link #isNative} does. */
  public static Status status() {
    checkNotRefused();
    return OUTCOME.status;
  }

  /**
   * Returns the thresholds in force.
   *
   * @throws IllegalStateException if native code is not in use
   */
  public static Thresholds thresholds() {
    requireNative();
    return Objects.requireNonNull(OUTCOME.thresholds);
  }

  /** Throws {@link IllegalStateException}, with the reason, unless native code is in use. */
  public static void requireNative() {
    if (!STARTED) {
      throw new IllegalStateException("Limber's native code is not in use: " + reason());
    }
  }

  private static void checkNotRefused() {
    if (REFUSED) {
      throw new IllegalStateException("Limber cannot start: " + reason());
    }
  }

  private static String reason() {
    return OUTCOME.status.reason().orElse("");
  }

  private static Outcome start() {
    try {
      NativeMode mode = Settings.mode();
      return mode == NativeMode.OFF
          ? Outcome.without("limber.native=off", false, false)
          : startOrFail(mode == NativeMode.REQUIRE);
    } catch (BadSettingException e) {
      return Outcome.without(String.valueOf(e.getMessage()), true, false);
    } catch (SecurityException e) {
      return Outcome.without(denial(e), false, true);
    }
  }

  private static String denial(SecurityException e) {
    return "the security manager forbids it ("
        + e.getMessage()
        + "); grant Limber's jar java.security.AllPermission";
  }

  private static Outcome startOrFail(boolean required) {
    String reason;
    try {
      return startNative();
    } catch (BadSettingException e) {
      throw e;
    } catch (IOException e) {
      reason = String.valueOf(e.getMessage());
    } catch (SecurityException e) {
      reason = denial(e);
    } catch (IllegalCallerException e) {
      Module module = Startup.class.getModule();
      reason =
          "the JVM denies native access; allow it with --enable-native-access="
              + (module.isNamed() ? module.getName() : "ALL-UNNAMED");
    } catch (LinkageError | RuntimeException e) {
      reason =
          e.getMessage() == null && e.getCause() != null ? e.getCause().toString() : e.toString();
    }
    return required
        ? Outcome.without(
            "limber.native=require, but native code did not start: " + reason, true, false)
        : Outcome.without(reason, false, true);
  }

  private static Outcome startNative() throws IOException {
    Path file = Settings.path("limber.thresholds");
    long memory = MemoryLimit.requested();
    Library.load();
    MemoryNatives.setBudget(memory);
    Backend backend = Settings.backend();
    Thresholds shipped = Thresholds.shipped(backend);
    Thresholds thresholds = file != null ? shipped.withFile(file) : shipped;
    if (!LibraryNatives.start(backend.number(), thresholds.nativeValues())) {
      throw new IOException("the system has no thread-local storage left");
    }
    if (!SelfTest.passes()) {
      throw new IOException(
          "the self-test of the " + backend.label() + " back end gave a wrong answer");
    }
    return new Outcome(new Status(backend.label(), Optional.empty()), thresholds, false, false);
  }
}
