package org.limber;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.limber.testing.Jvm;

/**
 * A JVM has one back end, so {@code mvn verify} runs tests again in other JVMs: those tagged
 * "backend" on each back end that the CPU has, with the smallest thresholds, and those tagged
 * "fallback" with native code off.
 */
class OtherSettings {
  private static final int MOST_JVMS = 4;

  private final ExecutorService starters =
      Executors.newFixedThreadPool(Math.min(MOST_JVMS, Runtime.getRuntime().availableProcessors()));

  @TestFactory
  List<DynamicTest> eachPassesItsTests() throws URISyntaxException {
    Path tiny = Path.of(OtherSettings.class.getResource("/tiny-thresholds.properties").toURI());
    List<DynamicTest> runs = new ArrayList<>();
    for (String backend : RunnableBackends.names()) {
      runs.add(start("backend", "-Dlimber.backend=" + backend, "-Dlimber.thresholds=" + tiny));
    }
    runs.add(start("fallback", "-Dlimber.native=off"));
    starters.shutdown();
    return runs;
  }

  private DynamicTest start(String tag, String... settings) {
    // The last option counts: these tests are long enough to repay the optimising compiler.
    List<String> options = new ArrayList<>(List.of("-ea", "-XX:TieredStopAtLevel=4"));
    options.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("limber."))
        .forEach(name -> options.add("-D" + name + "=" + System.getProperty(name)));
    options.addAll(List.of(settings));
    List<String> command = Jvm.command(TaggedTests.class, options.toArray(String[]::new));
    command.addAll(List.of(tag, "\\w+Test"));
    Future<String> output = starters.submit(() -> Jvm.run(new ProcessBuilder(command)));
    return dynamicTest(settings[0], () -> System.out.print(settings[0] + ": " + output.get()));
  }
}
