package org.limber.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs programs in fresh JVMs, with this JVM's JDK and class path and none of its settings. */
public final class Jvm {
  public static final Duration LIMIT = Duration.ofMinutes(10);

  private Jvm() {}

  /** Returns the command for a class with a main method. Arguments can be added to it. */
  public static List<String> command(Class<?> main, String... options) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(options));
    command.add(main.getName());
    return command;
  }

  /** Runs a class with these JVM options, as {@link #run(ProcessBuilder)} does. */
  public static String run(Class<?> main, String... options)
      throws IOException, InterruptedException {
    return run(new ProcessBuilder(command(main, options)));
  }

  /**
   * Returns what a process prints on both streams. It fails unless the process ends with status 0.
   */
  public static String run(ProcessBuilder builder) throws IOException, InterruptedException {
    return run(builder, LIMIT);
  }

  /** The same, for a process that may need longer. */
  public static String run(ProcessBuilder builder, Duration limit)
      throws IOException, InterruptedException {
    Path log = Files.createTempFile("limber-test", ".log");
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(limit.toSeconds(), TimeUnit.SECONDS);
      String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
      assertTrue(ended, () -> "The process did not end:\n" + output);
      assertEquals(0, process.exitValue(), output);
      return output;
    } finally {
      process.destroyForcibly();
      Files.delete(log);
    }
  }
}
