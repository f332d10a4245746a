package org.limber.internal.jni;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Binds the native methods of this package to a library's entry points. The library knows each by
 * the simple name of its class and its own name, so the package may be relocated.
 */
public final class Binding {
  private Binding() {}

  /** Loads a library, which binds the methods of this class alone. */
  @SuppressWarnings("restricted")
  public static void load(Path library) {
    // JNI_OnLoad takes no argument. It reads the name of this class from the thread.
    Thread thread = Thread.currentThread();
    String name = thread.getName();
    thread.setName(Binding.class.getName().replace('.', '/'));
    try {
      System.load(library.toString());
    } finally {
      thread.setName(name);
    }
  }

  /** Binds all other native methods. The library must be of this jar's {@link #version}. */
  public static void bindAll() {
    Map<String, Method[]> methodsByOwner = new HashMap<>();
    for (int index = 0; ; index++) {
      String owner = owner(index);
      if (owner == null) {
        return;
      }
      Method[] methods = methodsByOwner.get(owner);
      if (methods == null) {
        methods = methodsOf(owner);
        methodsByOwner.put(owner, methods);
      }
      String name = name(index);
      for (Method method : methods) {
        if (method.getName().equals(name) && Modifier.isNative(method.getModifiers())) {
          bind(index, method.getDeclaringClass(), descriptor(method));
        }
      }
    }
  }

  /** Returns the version of the library. */
  public static native String version();

  /** Returns the simple name of an entry point's class, or null past the last entry point. */
  private static native @Nullable String owner(int index);

  private static native String name(int index);

  private static native void bind(int index, Class<?> owner, String descriptor);

  /** A jar that was minimized lacks the classes that its program never uses. */
  private static Method[] methodsOf(String owner) {
    String name = Binding.class.getPackageName() + "." + owner;
    try {
      return Class.forName(name, false, Binding.class.getClassLoader()).getDeclaredMethods();
    } catch (ClassNotFoundException e) {
      return new Method[0];
    }
  }

  private static String descriptor(Method method) {
    StringBuilder descriptor = new StringBuilder("(");
    for (Class<?> parameter : method.getParameterTypes()) {
      descriptor.append(parameter.descriptorString());
    }
    return descriptor.append(')').append(method.getReturnType().descriptorString()).toString();
  }
}
