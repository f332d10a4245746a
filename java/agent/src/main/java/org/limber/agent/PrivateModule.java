package org.limber.agent;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The hooks, ASM and the agent's copy of the core, as one module in a layer of its own.
 *
 * <p>Its class loader keeps it apart from any Limber of the application's. Its name lets it be
 * given access to java.math and to native code without giving that to the whole class path. It
 * reads the jar as a plain zip file, because checking a signature would call BigInteger in the
 * middle of a hook.
 */
final class PrivateModule extends ModuleReference implements ModuleFinder {
  static final String HOOKS = "org.limber.agent.hooks";

  private static final String NAME = "org.limber.agent.isolated";
  private static final String CORE_FOLDER = "META-INF/limber-core/";
  private static final Set<String> PACKAGES =
      Set.of(
          HOOKS,
          "org.limber.agent.asm",
          "org.limber",
          "org.limber.internal.jni",
          "org.limber.internal.tuning",
          "org.limber.internal.load",
          "org.limber.internal.integer",
          "org.limber.internal.work",
          "org.limber.internal.prime");

  private final ModuleReader reader;

  // With no location for its classes, coverage tools leave them alone.
  private PrivateModule(File file) throws IOException {
    super(
        ModuleDescriptor.newModule(NAME)
            .requires("java.instrument")
            .packages(PACKAGES)
            .exports(HOOKS)
            .build(),
        null);
    // A folder whose name ends in "!" would end the jar's part of an address.
    reader = new Reader(new ZipFile(file), file.toURI().toString().replace("!", "%21"));
  }

  /** Defines the module from the agent's jar, which stays open for classes that load later. */
  static Module define(File jar) throws IOException {
    ModuleLayer boot = ModuleLayer.boot();
    Configuration configuration =
        boot.configuration().resolve(new PrivateModule(jar), ModuleFinder.of(), List.of(NAME));
    return boot.defineModulesWithOneLoader(configuration, null).findModule(NAME).orElseThrow();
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
  public ModuleReader open() {
    return reader;
  }

  /** Shows the core's folder as if it were the top of the jar. */
  private record Reader(ZipFile jar, String location) implements ModuleReader {
    @Override
    public Optional<URI> find(String name) {
      ZipEntry entry = entry(name);
      return entry == null
          ? Optional.empty()
          : Optional.of(URI.create("jar:" + location + "!/" + entry.getName()));
    }

    @Override
    public Optional<InputStream> open(String name) throws IOException {
      ZipEntry entry = entry(name);
      return entry == null ? Optional.empty() : Optional.of(jar.getInputStream(entry));
    }

    @Override
    public Stream<String> list() {
      return jar.stream().map(entry -> entry.getName().replace(CORE_FOLDER, ""));
    }

    @Override
    public void close() throws IOException {
      jar.close();
    }

    private @Nullable ZipEntry entry(String name) {
      ZipEntry entry = jar.getEntry(CORE_FOLDER + name);
      return entry != null ? entry : jar.getEntry(name);
    }
  }
}
