package org.limber.agent;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.net.URI;
import java.net.URISyntaxException;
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
  static final String HOOKS = Agent.class.getPackageName() + ".hooks";

  /** The first JDK that restricts JNI. */
  private static final int NATIVE_ACCESS_JDK = 24;

  static {
    registerAsParallelCapable();
  }

  private final File file;
  private final ZipFile jar;
  private final ProtectionDomain domain;

  private PrivateLoader(File file) throws IOException {
    super("limber-agent", null);
    this.file = file;
    jar = new ZipFile(file);
    // A security manager that allows a class loader allows everything. With no code source,
    // coverage tools leave the classes alone.
    Permissions all = new Permissions();
    all.add(new AllPermission());
    domain = new ProtectionDomain(null, all);
  }

  /** Runs the installer in a new loader, and returns or throws what it does. */
  static @Nullable String install(Instrumentation instrumentation)
      throws IOException, URISyntaxException, ReflectiveOperationException {
    URL location = Agent.class.getProtectionDomain().getCodeSource().getLocation();
    PrivateLoader loader = new PrivateLoader(new File(location.toURI()));
    if (Runtime.version().feature() >= NATIVE_ACCESS_JDK) {
      PrivateModule.define(loader, loader.jar);
    }
    return (String)
        loader
            .loadClass(HOOKS + ".Installer")
            .getMethod("install", Instrumentation.class)
            .invoke(null, instrumentation);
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

  /** Serves the classes of {@link PrivateModule}, whose resources the JDK asks for by address. */
  @Override
  protected @Nullable URL findResource(@Nullable String module, String name) throws IOException {
    if (jar.getEntry(name) == null) {
      return null;
    }
    // A folder whose name ends in "!" would end the jar's part of the address.
    return URI.create("jar:" + file.toURI().toString().replace("!", "%21") + "!/" + name).toURL();
  }
}
