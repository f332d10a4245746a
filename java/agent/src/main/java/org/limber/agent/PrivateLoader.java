package org.limber.agent;

import static java.lang.invoke.MethodType.methodType;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandles;
import java.net.URL;
import java.security.AllPermission;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads the rest of the agent, with its relocated copy of the core and the provider.
 *
 * <p>What this loader defines can be given access to java.math without giving that to the whole
 * class path. It reads the jar as a plain zip file, because checking a signature would call
 * BigInteger in the middle of a hook. The jar stays open for classes that load later.
 */
final class PrivateLoader extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final ZipFile jar;
  private final ProtectionDomain domain;

  private PrivateLoader(File file) throws IOException {
    super("limber-agent", null);
    jar = new ZipFile(file);
    // A security manager that allows a class loader allows everything. With no code source,
    // coverage tools leave the classes alone.
    Permissions all = new Permissions();
    all.add(new AllPermission());
    domain = new ProtectionDomain(null, all);
  }

  /** Runs the installer in a new loader, and returns or throws what it does. */
  static @Nullable String install(Instrumentation instrumentation) throws Throwable {
    URL location = Agent.class.getProtectionDomain().getCodeSource().getLocation();
    PrivateLoader loader = new PrivateLoader(new File(location.toURI()));
    Class<?> installer = loader.loadClass(Agent.class.getPackageName() + ".hooks.Installer");
    return (String)
        MethodHandles.publicLookup()
            .findStatic(installer, "install", methodType(String.class, Instrumentation.class))
            .invokeExact(instrumentation);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length, domain);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ZipEntry entry = jar.getEntry(name);
    try {
      return entry != null ? jar.getInputStream(entry) : null;
    } catch (IOException e) {
      return null;
    }
  }
}
