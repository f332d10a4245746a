package org.limber.mpj.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Defines the bundled classes afresh for one world. They see the JDK and {@link Hooks}, and neither
 * the application's log4j nor its own MPJ.
 */
final class WorldLoader extends ClassLoader {
  static final String BUNDLE = "mpj.zip";

  /** What the bundled classes call {@link Hooks}, whose own name changes in a shaded jar. */
  private static final String HOOKS = "LimberHooks";

  private static final Map<String, byte[]> CLASSES = unpack();

  /** Gives MPJ's pool of direct memory 128 bytes * 2^(this - 1) at first: 1 MiB and not 8. */
  private static final int POOL_LEVELS = 14;

  private final World world;

  WorldLoader(World world) {
    super("limber-mpj", getPlatformClassLoader());
    this.world = world;
    Hooks.class.getModule().addExports(Hooks.class.getPackageName(), getUnnamedModule());
  }

  /** Returns the world that one of MPJ's classes belongs to. */
  static World worldOf(Class<?> member) {
    return ((WorldLoader) member.getClassLoader()).world;
  }

  /** Call this before MPJ starts. */
  void shrinkPool() {
    try {
      var levels = loadClass("mpjbuf.BufferConstants").getDeclaredField("INIT_NUM_LEVELS");
      levels.setAccessible(true);
      levels.setInt(null, POOL_LEVELS);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The bundled classes are not those of MPJ Express 0.44", e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.equals(Hooks.class.getName())) {
      return Hooks.class;
    }
    // The bundle comes first, because the parent also finds a log4j on the module path.
    byte[] code = CLASSES.get(name.replace('.', '/') + ".class");
    if (code == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> known = findLoadedClass(name);
      return known != null ? known : define(name, code);
    }
  }

  /** A class file holds no offsets, so a name in its constant pool can be swapped for any other. */
  private Class<?> define(String name, byte[] code) {
    byte[] linked =
        new String(code, ISO_8859_1)
            .replace(constant(HOOKS), constant(Hooks.class.getName().replace('.', '/')))
            .getBytes(ISO_8859_1);
    return defineClass(name, linked, 0, linked.length);
  }

  /** Returns a name as a constant pool has it, with one character for each byte. */
  private static String constant(String name) {
    byte[] text = name.getBytes(UTF_8);
    ByteBuffer entry = ByteBuffer.allocate(Short.BYTES + text.length);
    return new String(entry.putShort((short) text.length).put(text).array(), ISO_8859_1);
  }

  private static Map<String, byte[]> unpack() {
    Map<String, byte[]> classes = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(World.resource(BUNDLE))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        classes.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return classes;
  }
}
