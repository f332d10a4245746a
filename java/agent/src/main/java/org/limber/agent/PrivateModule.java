package org.limber.agent;

import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Makes the private loader's classes one named module. The JDK grants native access to a named
 * module alone, but to unnamed ones only all together.
 */
final class PrivateModule extends ModuleReference
    implements ModuleFinder, Function<String, ClassLoader> {
  private static final String NAME = "limber.agent";

  private final ClassLoader loader;

  private PrivateModule(ClassLoader loader, Set<String> packages) {
    super(
        ModuleDescriptor.newModule(NAME)
            .requires("java.instrument")
            .packages(packages)
            .exports(PrivateLoader.HOOKS)
            .build(),
        null);
    this.loader = loader;
  }

  /** Defines the module, before the loader has defined any class. */
  static void define(ClassLoader loader, ZipFile jar) {
    PrivateModule module = new PrivateModule(loader, packages(jar));
    ModuleLayer boot = ModuleLayer.boot();
    Configuration configuration =
        boot.configuration().resolve(module, ModuleFinder.of(), List.of(NAME));
    boot.defineModules(configuration, module);
  }

  /** The jar may be an application's, so only the packages below the agent's count. */
  private static Set<String> packages(ZipFile jar) {
    String folder = Agent.class.getPackageName().replace('.', '/') + "/";
    Set<String> packages = new HashSet<>();
    for (Enumeration<? extends ZipEntry> all = jar.entries(); all.hasMoreElements(); ) {
      String name = all.nextElement().getName();
      if (name.startsWith(folder) && name.endsWith(".class")) {
        packages.add(name.substring(0, name.lastIndexOf('/')).replace('/', '.'));
      }
    }
    return packages;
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
    return loader;
  }

  @Override
  public ModuleReader open() {
    throw new UnsupportedOperationException("only the module's class loader reads it");
  }
}
