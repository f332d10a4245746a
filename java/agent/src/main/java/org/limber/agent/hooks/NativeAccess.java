package org.limber.agent.hooks;

import java.lang.instrument.Instrumentation;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.limber.Status;

/**
 * Lets the agent's core use JNI where the JDK restricts that. Whoever installs an agent has granted
 * it more already, and no command-line option could name its classes.
 *
 * <p>The JDK grants native access to unnamed modules only all together. So this makes the package
 * of the native methods a named module, and is that module's reference and finder.
 */
final class NativeAccess extends ModuleReference
    implements ModuleFinder, Function<String, ClassLoader> {
  private static final String NAME = "limber.agent.jni";

  private NativeAccess(ModuleDescriptor descriptor) {
    super(descriptor, null);
  }

  /** Must run before any class of that package is loaded. */
  static void grant(Instrumentation instrumentation) throws ReflectiveOperationException {
    String jni = Status.class.getPackageName() + ".internal.jni";
    NativeAccess finder = new NativeAccess(ModuleDescriptor.newModule(NAME).exports(jni).build());
    ModuleLayer boot = ModuleLayer.boot();
    Configuration graph = boot.configuration().resolve(finder, ModuleFinder.of(), List.of(NAME));
    ModuleLayer.Controller layer = ModuleLayer.defineModules(graph, List.of(boot), finder);
    Module module = layer.layer().findModule(NAME).orElseThrow();
    layer.addReads(module, NativeAccess.class.getModule());

    Installer.open(instrumentation, "java.lang");
    Method enable = Module.class.getDeclaredMethod("implAddEnableNativeAccess");
    enable.setAccessible(true);
    enable.invoke(module);
  }

  @Override
  public Set<ModuleReference> findAll() {
    return Set.of(this);
  }

  @Override
  public Optional<ModuleReference> find(String name) {
    return name.equals(NAME) ? Optional.of(this) : Optional.empty();
  }

  @Override
  public ClassLoader apply(String name) {
    return NativeAccess.class.getClassLoader();
  }

  @Override
  public ModuleReader open() {
    throw new UnsupportedOperationException("only the module's class loader reads it");
  }
}
