package org.limber.it;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** What the build has made, and the tools of the JDK that runs the tests. */
final class Built {
  static final Path ROOT = Path.of(System.getProperty("limber.root"));
  static final String VERSION = System.getProperty("project.version");

  private Built() {}

  /** Returns the jar of a module under {@code java}, which this module's pom must depend on. */
  static Path jar(String module) {
    Path jar = ROOT.resolve("java/%1$s/target/limber-%1$s-%2$s.jar".formatted(module, VERSION));
    assertTrue(Files.exists(jar), jar + " is not built");
    return jar;
  }

  /** Returns the path of {@code java}, {@code keytool} or another tool. */
  static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }
}
