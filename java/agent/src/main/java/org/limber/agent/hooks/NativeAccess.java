package org.limber.agent.hooks;

import static java.lang.invoke.MethodType.methodType;

import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;
import org.limber.internal.jni.Binding;

/**
 * Loads the agent's library where the JDK restricts {@link System#load}. Whoever installs an agent
 * has granted it more already, and no command-line option could name its classes.
 *
 * <p>The JDK grants native access to unnamed modules only all together, which would include the
 * application. So this calls what {@code System.load} calls once it has checked that access.
 */
final class NativeAccess implements Consumer<String> {
  private final Instrumentation instrumentation;

  NativeAccess(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  @Override
  public void accept(String library) {
    Installer.open(instrumentation, "java.lang");
    try {
      MethodHandles.privateLookupIn(Runtime.class, MethodHandles.lookup())
          .findVirtual(Runtime.class, "load0", methodType(void.class, Class.class, String.class))
          .invokeExact(Runtime.getRuntime(), Binding.class, library);
    } catch (Error | RuntimeException e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
