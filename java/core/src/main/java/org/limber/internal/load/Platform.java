package org.limber.internal.load;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Names the folder of the jar that holds this machine's library. The build uses the same names. */
final class Platform {
  private Platform() {}

  /** Returns the name of this machine's library, as a resource. */
  static String library() throws IOException {
    String folder = folder(System.getProperty("os.name"), System.getProperty("os.arch"));
    if (runsOnMusl()) {
      // Only a release has libraries for both C libraries. Any other jar was built for this one.
      String musl = libraryIn(folder + "-musl");
      try (InputStream in = Library.resourceIfAny(musl)) {
        if (in != null) {
          return musl;
        }
      }
    }
    return libraryIn(folder);
  }

  /** Returns a name such as Linux-amd64, Mac-x86_64 or Windows-amd64. */
  static String folder(String system, String architecture) {
    int space = system.indexOf(' ');
    return (space < 0 ? system : system.substring(0, space)) + "-" + architecture;
  }

  private static String libraryIn(String folder) {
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
