package org.limber.benchmarks.peers;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The things that the bindings need from {@code java.lang.foreign}. They are reached by reflection,
 * so that one build serves JDK 17, which lacks that package, and later JDKs. Reflection only makes
 * the method handles, and takes no part in a call.
 */
final class Foreign {
  /** Whether the running JDK has the package in its final form. */
  static final boolean PRESENT = Runtime.version().feature() >= 22;

  private Foreign() {}

  /** The C types of the peers' functions. On a 64-bit platform a pointer travels as a long. */
  enum CType {
    VOID(""),
    INT("JAVA_INT"),
    SIZE("JAVA_LONG"),
    POINTER("JAVA_LONG");

    private final String layoutName;

    CType(String layoutName) {
      this.layoutName = layoutName;
    }

    private Object layout() throws ReflectiveOperationException {
      return type("ValueLayout").getField(layoutName).get(null);
    }
  }

  /** Returns a handle for a function of a shared library, which stays loaded for good. */
  static MethodHandle link(Path library, String name, CType result, CType... parameters) {
    try {
      // A critical call skips the thread's change of state, and is the cheapest that Java offers.
      Object critical =
          type("Linker$Option").getMethod("critical", boolean.class).invoke(null, false);
      Object options = Array.newInstance(type("Linker$Option"), 1);
      Array.set(options, 0, critical);
      Object linker = type("Linker").getMethod("nativeLinker").invoke(null);
      return (MethodHandle)
          type("Linker")
              .getMethod(
                  "downcallHandle",
                  type("MemorySegment"),
                  type("FunctionDescriptor"),
                  options.getClass())
              .invoke(linker, find(library, name), descriptor(result, parameters), options);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot link " + name + " of " + library, e);
    }
  }

  /** Returns the address of a direct buffer's memory. */
  static long address(ByteBuffer buffer) {
    try {
      Class<?> segment = type("MemorySegment");
      Object view = segment.getMethod("ofBuffer", Buffer.class).invoke(null, buffer);
      return (long) segment.getMethod("address").invoke(view);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot take a buffer's address", e);
    }
  }

  /** Loads a shared library for good, and returns its symbols. */
  static Object load(Path library) {
    try {
      Object arena = type("Arena").getMethod("global").invoke(null);
      return type("SymbolLookup")
          .getMethod("libraryLookup", Path.class, type("Arena"))
          .invoke(null, library, arena);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load " + library, e);
    }
  }

  private static Object find(Path library, String name) throws ReflectiveOperationException {
    Optional<?> symbol =
        (Optional<?>)
            type("SymbolLookup").getMethod("find", String.class).invoke(load(library), name);
    return symbol.orElseThrow(() -> new NoSuchMethodException(name));
  }

  private static Object descriptor(CType result, CType... parameters)
      throws ReflectiveOperationException {
    Class<?> layout = type("MemoryLayout");
    Object layouts = Array.newInstance(layout, parameters.length);
    for (int i = 0; i < parameters.length; i++) {
      Array.set(layouts, i, parameters[i].layout());
    }
    Class<?> descriptor = type("FunctionDescriptor");
    return result == CType.VOID
        ? descriptor.getMethod("ofVoid", layouts.getClass()).invoke(null, layouts)
        : descriptor
            .getMethod("of", layout, layouts.getClass())
            .invoke(null, result.layout(), layouts);
  }

  private static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName("java.lang.foreign." + name);
  }
}
