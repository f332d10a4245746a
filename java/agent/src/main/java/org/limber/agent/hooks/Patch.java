package org.limber.agent.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.List;
import java.util.Objects;
import org.limber.agent.classfile.ClassFile;

/**
 * One class of java.math that has been redefined with hooks.
 *
 * <p>No transformer is registered. The hooks then survive when another agent retransforms the
 * class, and the application's classes load as fast as before.
 */
final class Patch {
  private final Instrumentation instrumentation;
  private final Class<?> type;
  private final byte[] original;

  /**
   * Redefines the class with its hooks, and tells the report of any optional one that does not fit.
   */
  Patch(
      Instrumentation instrumentation, String name, List<Hook> hooks, Bridge bridge, Report report)
      throws IOException, ReflectiveOperationException, UnmodifiableClassException {
    this.instrumentation = instrumentation;
    type = Class.forName(name.replace('/', '.'), false, null);
    try (InputStream in = type.getResourceAsStream("/" + name + ".class")) {
      original = Objects.requireNonNull(in, name).readAllBytes();
    }
    ClassFile file = new ClassFile(original);
    for (Hook hook : hooks) {
      try {
        hook.patch(file, bridge.add(report.handle(hook)));
      } catch (UnsupportedOperationException e) {
        if (!hook.isOptional()) {
          throw e;
        }
        report.leftOut(List.of(hook), e);
      }
    }
    instrumentation.redefineClasses(new ClassDefinition(type, file.toBytes()));
  }

  /** Makes the class what the JDK made it. */
  void undo() throws ClassNotFoundException, UnmodifiableClassException {
    instrumentation.redefineClasses(new ClassDefinition(type, original));
  }
}
