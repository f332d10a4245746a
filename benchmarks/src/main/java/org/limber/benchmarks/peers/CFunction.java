package org.limber.benchmarks.peers;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.Collections;
import org.limber.benchmarks.peers.Foreign.CType;

/**
 * A C function, called with longs. The JIT compiler trusts a record's fields, so a call through a
 * static final one compiles to a direct call, with no array.
 */
record CFunction(MethodHandle handle) {
  static CFunction of(Path library, CType result, String name, CType... parameters) {
    MethodType longs =
        MethodType.methodType(long.class, Collections.nCopies(parameters.length, long.class));
    MethodHandle exact = Foreign.link(library, name, result, parameters);
    return new CFunction(
        MethodHandles.explicitCastArguments(exact, longs)
            .asSpreader(long[].class, parameters.length));
  }

  /** Returns the function's result, or 0 when it has none. */
  long call(long... arguments) {
    try {
      return (long) handle.invokeExact(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
