package org.limber.benchmarks.sweep;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Another JVM, with the options and class path of this one.
 *
 * @param home the JDK's folder
 * @param backend the back end that Limber is to run there
 */
public record Jvm(Path home, String backend) {
  /** The folder of the JDK that is running. */
  public static final Path THIS_HOME = Path.of(System.getProperty("java.home"));

  /** Refuses a folder that holds no JDK. */
  public Jvm {
    if (!Files.isDirectory(home.resolve("bin"))) {
      throw new IllegalArgumentException(home + " is not the folder of a JDK");
    }
  }

  ProcessBuilder command(Class<?> main, List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(home.resolve("bin/java").toString()));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.add("-Dlimber.backend=" + backend);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(arguments);
    return new ProcessBuilder(command).inheritIO();
  }
}
