package org.limber.benchmarks.agent;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.measure.Call;

/**
 * One contender's JVM. A call goes there and back through pipes, which adds some microseconds to
 * both sides.
 */
public final class ProgramJvm {
  private static final long WARM_UP_NANOS = 2_000_000_000;

  /** The heap is touched beforehand, so that neither side pays for fresh pages. */
  private static final List<String> TIMED_JVM =
      List.of("-Xms96m", "-Xmn48m", "-XX:+AlwaysPreTouch");

  private final boolean withAgent;
  private @Nullable Process running;

  /** Starts no process yet. */
  public ProgramJvm(boolean withAgent) {
    this.withAgent = withAgent;
  }

  /** Returns the call of a program in a fresh, warm JVM. It ends the JVM of the row before. */
  public Call warm(Program program, int bits) {
    if (running != null) {
      running.destroy();
    }
    Process process = start(command(program, bits, TIMED_JVM));
    running = process;
    call(process);
    for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
      call(process);
    }
    return () -> call(process);
  }

  /** Returns a call that starts a JVM and waits for its {@code main}. */
  public Call startUp() {
    List<String> command = command(Program.IDLE, 0, List.of());
    return () -> {
      Process process = start(command);
      try {
        return call(process);
      } finally {
        process.destroy();
        process.onExit().join();
      }
    };
  }

  private List<String> command(Program program, int bits, List<String> options) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(options);
    if (withAgent) {
      command.addAll(
          List.of(
              "-javaagent:" + agentJar(),
              "-Dlimber.native=require",
              "-Dlimber.backend=" + Limber.status().backend()));
    }
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Program.class.getName(),
            program.name(),
            Integer.toString(bits)));
    return command;
  }

  private static Process start(List<String> command) {
    try {
      return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int call(Process process) {
    try {
      process.getOutputStream().write(1);
      process.getOutputStream().flush();
      return new DataInputStream(process.getInputStream()).readInt();
    } catch (EOFException e) {
      throw new IllegalStateException("the program ended early", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path classes() {
    try {
      return Path.of(Program.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Path agentJar() {
    Path target = classes().resolve("../../../java/agent/target").normalize();
    try (Stream<Path> files = Files.list(target)) {
      return files
          .filter(
              file ->
                  file.getFileName().toString().matches("limber-agent-[\\d.]+(-SNAPSHOT)?\\.jar"))
          .findAny()
          .orElseThrow(IOException::new);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "the agent's jar is missing; run mvn -DskipTests package", e);
    }
  }
}
