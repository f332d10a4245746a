package org.limber.internal.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.limber.Status;
import org.limber.internal.jni.Binding;

/** Finds the native library and loads it into this class loader. */
final class Library {
  private Library() {}

  static void load() throws IOException {
    Path installed = Settings.path("limber.library");
    if (installed != null) {
      Binding.load(installed);
    } else {
      loadPackedCopy();
    }
    String expected;
    try (InputStream version = resource("internal/load/version.txt")) {
      expected = new String(version.readAllBytes(), StandardCharsets.UTF_8).strip();
    }
    String found = loadedVersion();
    if (!found.equals(expected)) {
      throw new IOException("the library has version " + found + ", but the jar has " + expected);
    }
  }

  /** Any shared library loads, but only one that knows {@link Binding} has bound its methods. */
  private static String loadedVersion() {
    try {
      return Binding.version();
    } catch (UnsatisfiedLinkError e) {
      return "unknown";
    }
  }

  /** A JVM ties a file to one class loader, so each gets its own, which is on disk only briefly. */
  private static void loadPackedCopy() throws IOException {
    String name = System.mapLibraryName("limber");
    Path chosen = Settings.path("limber.tmpdir");
    Path parent =
        chosen != null ? chosen : Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    InputStream library = resource(Platform.library());
    try (library;
        TemporaryCopy copy = new TemporaryCopy(parent, name)) {
      Binding.load(copy.write(library));
    } catch (IOException | UnsatisfiedLinkError e) {
      throw new IOException(
          "could not unpack and load the library in "
              + parent
              + " ("
              + e
              + "); limber.tmpdir can name another folder"
              + " that allows writing and execution, or limber.library an installed copy",
          e);
    }
  }

  /**
   * Opens a resource whose name is relative to the public package. Shading moves it along with the
   * classes, so each relocated copy keeps its own.
   */
  static @Nullable InputStream resourceIfAny(String name) {
    return Status.class.getResourceAsStream(name);
  }

  private static InputStream resource(String name) throws IOException {
    InputStream in = resourceIfAny(name);
    if (in == null) {
      throw new IOException("this jar has no " + name + "; build Limber on this platform");
    }
    return in;
  }
}
