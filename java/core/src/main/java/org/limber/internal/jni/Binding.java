package org.limber.internal.jni;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Binds the native methods of this package to a library's entry points. The library knows each by
 * the simple name of its class and its own name, so the package may be relocated.
 */
public final class Binding {
  private static volatile @Nullable Consumer<String> substitute;

  private Binding() {}

  /** Gives {@link #load} a substitute for {@link System#load}. The agent needs one. */
  public static void loadThrough(Consumer<String> loader) {
    substitute = loader;
  }

  /** Loads a library, which binds the methods of this class alone. */
  @SuppressWarnings("restricted")
  public static void load(Path library) {
    // JNI_OnLoad takes no argument. It reads the name of this class from the thread.
    Thread thread = Thread.currentThread();
    String name = thread.getName();
    thread.setName(Binding.class.getName().replace('.', '/'));
    try {
      Consumer<String> loader = substitute;
      if (loader != null) {
        loader.accept(library.toString());
      } else {
        System.load(library.toString());
      }
    } finally {
      thread.setName(name);
    }
  }

  /** Returns the version of the library. */
  public static native String version();

  /**
   * Binds the native methods of a class. Each class calls this as it initializes, so none may be
   * used before a library of this jar's {@link #version} is loaded.
   */
  static void bind(Class<?> owner) {
    for (Method method : owner.getDeclaredMethods()) {
      if (Modifier.isNative(method.getModifiers())) {
        register(owner, owner.getSimpleName() + "." + method.getName(), descriptor(method));
      }
    }
  }

  /** Does nothing if the library lacks the entry point, so a call of that method will fail. */
  private static native void register(Class<?> owner, String entryPoint, String descriptor);

  private static String descriptor(Method method) {
    StringBuilder descriptor = new StringBuilder("(");
    for (Class<?> parameter : method.getParameterTypes()) {
      descriptor.append(parameter.descriptorString());
    }
    return descriptor.append(')').append(method.getReturnType().descriptorString()).toString();
  }
}
