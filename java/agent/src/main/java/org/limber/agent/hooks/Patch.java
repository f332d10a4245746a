package org.limber.agent.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.limber.agent.classfile.ClassFile;

/**
 * The hooks of one class of java.math.
 *
 * <p>They go in as the class loads, which is several times quicker than redefining it. Either way
 * they survive when another agent retransforms the class. The transformer is removed at once, so
 * the application's classes load as fast as before.
 */
final class Patch implements ClassFileTransformer {
  private final Instrumentation instrumentation;
  private final String name;
  private final List<Hook> hooks;
  private volatile boolean applied;

  Patch(Instrumentation instrumentation, String name, List<Hook> hooks) {
    this.instrumentation = instrumentation;
    this.name = name;
    this.hooks = hooks;
  }

  /** Puts the hooks in, and tells the report of any optional one that does not fit. */
  void apply() throws ClassNotFoundException, IOException, UnmodifiableClassException {
    instrumentation.addTransformer(this);
    try {
      load();
    } finally {
      instrumentation.removeTransformer(this);
    }
    // The class was loaded already, or the JVM swallowed an exception that will now come again.
    if (!applied) {
      redefine(withHooks(original()));
      applied = true;
    }
  }

  /** Makes the class what the JDK made it. */
  void undo() throws ClassNotFoundException, IOException, UnmodifiableClassException {
    if (applied) {
      redefine(original());
      applied = false;
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String loading,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (redefined != null || !name.equals(loading)) {
      return null;
    }
    byte[] patched = withHooks(bytes);
    applied = true;
    return patched;
  }

  private byte[] withHooks(byte[] bytes) {
    ClassFile file = new ClassFile(bytes);
    for (Hook hook : hooks) {
      try {
        hook.patch(file);
      } catch (UnsupportedOperationException e) {
        if (!hook.isOptional()) {
          throw e;
        }
        Report.leftOut(List.of(hook), e);
      }
    }
    return file.toBytes();
  }

  private Class<?> load() throws ClassNotFoundException {
    return Class.forName(name.replace('/', '.'), false, null);
  }

  private byte[] original() throws IOException {
    try (InputStream in = Object.class.getResourceAsStream("/" + name + ".class")) {
      return Objects.requireNonNull(in, name).readAllBytes();
    }
  }

  private void redefine(byte[] bytes) throws ClassNotFoundException, UnmodifiableClassException {
    instrumentation.redefineClasses(new ClassDefinition(load(), bytes));
  }
}
