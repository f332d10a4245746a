package org.limber.internal.load;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.limber.Status;

/** Names the folder of the jar that holds this machine's library. The build uses the same names. */
final class Platform {
  private Platform() {}

  /** Returns a name such as Linux-amd64, Linux-aarch64-musl, Mac-x86_64 or Windows-amd64. */
  static String folder() throws IOException {
    String folder = folder(System.getProperty("os.name"), System.getProperty("os.arch"));
    // Only a release has libraries for both C libraries. Any other jar was built for this one.
    boolean choice;
    try (InputStream musl = Status.class.getResourceAsStream(path(folder + "-musl"))) {
      choice = musl != null;
    }
    return choice && runsOnMusl() ? folder + "-musl" : folder;
  }

  static String folder(String system, String architecture) {
    int space = system.indexOf(' ');
    return (space < 0 ? system : system.substring(0, space)) + "-" + architecture;
  }

  /**
   * Returns the name of a folder's library, relative to the public package. Shading moves it along
   * with the classes, so each relocated copy keeps its own.
   */
  static String path(String folder) {
    return "native/" + folder + "/" + System.mapLibraryName("limber");
  }

  /** What counts is the C library of this process: a system can have both installed. */
  private static boolean runsOnMusl() {
    try (InputStream maps = new FileInputStream("/proc/self/maps")) {
      return new String(maps.readAllBytes(), StandardCharsets.ISO_8859_1).contains("/ld-musl-");
    } catch (IOException e) {
      return false;
    }
  }
}
