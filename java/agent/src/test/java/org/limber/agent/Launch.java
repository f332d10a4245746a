package org.limber.agent;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.limber.testing.Jvm;

/** A program for a fresh JVM, whose class path has the tests' classes and nothing of Limber's. */
final class Launch {
  static final Path AGENT_JAR = Path.of(System.getProperty("agent.jar"));

  private final Class<?> main;
  private final List<String> options = new ArrayList<>();
  private final List<String> classPath = new ArrayList<>(List.of(homeOf(Launch.class).toString()));
  private Path report;

  Launch(Class<?> main) {
    this.main = main;
  }

  /** Returns the jar or folder that a class came from. */
  static Path homeOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  Launch option(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  Launch agent() {
    return option("-javaagent:" + AGENT_JAR);
  }

  Launch reportIn(Path folder) {
    report = folder.resolve("report.properties");
    return option("-Dlimber.agent.report=" + report);
  }

  Launch classPath(Path entry) {
    classPath.add(entry.toString());
    return this;
  }

  /** Returns the output of a run that must succeed. */
  String run() throws IOException, InterruptedException {
    return Jvm.run(builder());
  }

  /** Returns the output of a run that must end with status 1. */
  String fail() throws IOException, InterruptedException {
    Process process = builder().redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes());
    assertEquals(1, process.waitFor(), output);
    return output;
  }

  String reportText() throws IOException {
    return Files.readString(report);
  }

  /** Returns how many calls of each kind Limber answered in the last run. */
  Map<String, Long> counts() throws IOException {
    Properties properties = new Properties();
    try (Reader in = Files.newBufferedReader(report)) {
      properties.load(in);
    }
    Map<String, Long> counts = new TreeMap<>();
    properties.forEach((name, count) -> counts.put((String) name, Long.valueOf((String) count)));
    return counts;
  }

  /** The last class path on a command line is the one that counts. */
  private ProcessBuilder builder() {
    List<String> all = new ArrayList<>(options);
    all.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
    return new ProcessBuilder(Jvm.command(main, all.toArray(String[]::new)));
  }
}
