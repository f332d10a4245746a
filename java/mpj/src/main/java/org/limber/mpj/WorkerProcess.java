package org.limber.mpj;

import static org.limber.mpj.link.Threads.LOG;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.InetSocketAddress;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.limber.Engine;
import org.limber.mpj.link.SharedKey;
import org.limber.mpj.link.Threads;

/** The JVM of one launched worker, which runs {@link LaunchedWorker}. */
final class WorkerProcess {
  /** Their options are for the user's program. A debugger or JMX in them would open ports. */
  private static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private static final String AS_USUAL = "-XX:CompileCommand=CompileThresholdScaling,%s::*,0.025";

  /**
   * HotSpot's optimizing compiler expects a spare core, but here it would take one from the jobs,
   * and little of their time is in Java. So it waits 40 times as long as usual, except where it
   * brings the CPU's own instructions: in the inner loops of AES-GCM, in hashes, and in BigInteger.
   */
  private static final List<String> COMPILER_OPTIONS =
      List.of(
          "-XX:Tier4InvocationThreshold=200000",
          "-XX:Tier4MinInvocationThreshold=24000",
          "-XX:Tier4CompileThreshold=600000",
          "-XX:Tier4BackEdgeThreshold=1600000",
          "-XX:CompileCommand=quiet",
          AS_USUAL.formatted("com.sun.crypto.provider.GHASH"),
          AS_USUAL.formatted("com.sun.crypto.provider.CounterMode"),
          AS_USUAL.formatted("sun.security.provider.*"),
          AS_USUAL.formatted("java.math.*"));

  private static final int LAST_WORDS = 1_000;
  private static final Duration DYING = Duration.ofSeconds(10);

  /** Completes with the exit status and the last output, once the process has ended. */
  final CompletableFuture<String> death = new CompletableFuture<>();

  private final Process process;
  private volatile boolean muted;

  /** Starts it. It will call the coordinator. */
  WorkerProcess(InetSocketAddress coordinator, SharedKey key, int threads) throws IOException {
    List<String> command = new ArrayList<>(jvm());
    command.addAll(
        List.of(
            LaunchedWorker.class.getName(),
            coordinator.getAddress().getHostAddress(),
            Integer.toString(coordinator.getPort()),
            Integer.toString(threads)));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().keySet().removeAll(OPTION_VARIABLES);
    process = builder.start();
    Threads.start("child", () -> attend(key));
  }

  /** Gives it this long to end by itself, and then kills it. It may be frozen. */
  void end(Duration patience) throws InterruptedException {
    try {
      process.waitFor(patience.toNanos(), TimeUnit.NANOSECONDS);
    } finally {
      muted = true;
      process.destroyForcibly();
    }
    process.waitFor(DYING.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Hands over the key, and passes on whatever the worker prints: nothing, on a good run. */
  private void attend(SharedKey key) {
    String name = "process " + process.pid();
    StringBuilder words = new StringBuilder();
    try (BufferedReader output = process.inputReader()) {
      handOver(key, process);
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        words.append(' ').append(line).delete(0, Math.max(words.length() - LAST_WORDS, 0));
        if (!muted) {
          LOG.log(Level.WARNING, "Worker " + name + ": " + line);
        }
      }
      death.complete(name + " ended with status " + process.waitFor() + "." + words);
    } catch (IOException | InterruptedException e) {
      death.complete(name + ": " + Threads.describe(e) + "." + words);
    }
  }

  private static void handOver(SharedKey key, Process process) {
    try {
      key.writeTo(process.getOutputStream());
    } catch (IOException e) {
      LOG.log(Level.DEBUG, "A worker ended before it read the key; its output says why", e);
    }
  }

  /** Returns this JVM's own java, with Limber alone on its class path and Limber's settings. */
  private static List<String> jvm() throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // Workers hold little, so one collecting thread each is enough. A killed JVM would leave its
    // file of performance counters behind.
    command.addAll(
        List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "--enable-native-access=ALL-UNNAMED"));
    command.addAll(COMPILER_OPTIONS);
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith("limber.") || name.equals("java.io.tmpdir")) {
        command.add("-D" + name + "=" + System.getProperty(name));
      }
    }
    command.addAll(
        List.of(
            "-cp", location(LaunchedWorker.class) + File.pathSeparator + location(Engine.class)));
    return command;
  }

  private static Path location(Class<?> member) throws IOException {
    CodeSource source = member.getProtectionDomain().getCodeSource();
    URL url = source == null ? null : source.getLocation();
    String refusal =
        "Workers need Limber's jars as files, but "
            + member.getName()
            + " comes from "
            + url
            + ". Unpack the application's jar, or use Cluster.listen";
    if (url == null || !url.getProtocol().equals("file")) {
      throw new IOException(refusal);
    }
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException e) {
      return Path.of(url.getPath()); // Some class loaders do not escape the path.
    }
  }
}
