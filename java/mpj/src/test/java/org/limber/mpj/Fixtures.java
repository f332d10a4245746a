package org.limber.mpj;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.limber.ModPow;
import org.limber.mpj.link.Threads;
import org.limber.testing.Jvm;
import org.limber.testing.Operands;

/** What the tests of clusters share. */
public final class Fixtures {
  /** For what must happen soon, on a machine under any load. */
  public static final Duration PATIENCE = Duration.ofMinutes(1);

  public static final InetSocketAddress LOOPBACK =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  /** For tests that wait for a silence to be noticed. */
  public static final Deadlines SHORT = new Deadlines(Duration.ofMillis(1_500), PATIENCE);

  /** Enough for many chunks. */
  public static final List<ModPow> JOBS = jobs(1_000, 1_024);

  public static final List<BigInteger> POWERS = powers(JOBS);

  private Fixtures() {}

  public static List<ModPow> jobs(int count, int bits) {
    Operands operands = new Operands();
    return Stream.generate(
            () -> new ModPow(operands.ofBits(bits), operands.ofBits(bits), operands.odd(bits)))
        .limit(count)
        .toList();
  }

  public static List<BigInteger> powers(List<ModPow> jobs) {
    return jobs.stream().map(job -> job.base().modPow(job.exponent(), job.modulus())).toList();
  }

  public static Path keyFile(Path folder, int seed) throws IOException {
    byte[] key = new byte[32];
    new Random(seed).nextBytes(key);
    return Files.writeString(folder.resolve("key" + seed), HexFormat.of().formatHex(key) + "\n");
  }

  public static <T> Future<T> inBackground(Callable<T> task) {
    FutureTask<T> future = new FutureTask<>(task);
    Threads.start("test", future);
    return future;
  }

  /** Runs a worker of one thread in this JVM. */
  public static Future<?> serve(InetSocketAddress address, Path key) {
    return inBackground(
        () -> {
          Worker.serve(address, key, 1, PATIENCE, name -> {});
          return null;
        });
  }

  /** A worker in a JVM of its own. */
  static final class Remote {
    public static void main(String[] args) throws Exception {
      InetSocketAddress address = new InetSocketAddress("127.0.0.1", Integer.parseInt(args[0]));
      Worker.serve(address, Path.of(args[1]), 1, Duration.ZERO, name -> {});
    }
  }

  static Process remote(InetSocketAddress address, Path key, String... options) throws IOException {
    List<String> command = Jvm.command(Remote.class, options);
    command.add(1, "--enable-native-access=ALL-UNNAMED");
    command.addAll(List.of(Integer.toString(address.getPort()), key.toString()));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  public static void await(String what, BooleanSupplier condition) throws InterruptedException {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      assertTrue(System.nanoTime() - start < PATIENCE.toNanos(), "Waited in vain until " + what);
      Thread.sleep(10);
    }
  }

  public static void signal(String name, ProcessHandle process) throws Exception {
    assertEquals(
        0, new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor());
  }

  /** Returns the launched workers among a process's children. */
  public static List<ProcessHandle> workersOf(ProcessHandle parent) {
    return parent
        .children()
        .filter(
            child -> child.info().commandLine().orElse("").contains(LaunchedWorker.class.getName()))
        .toList();
  }

  public static void assertMentions(String expected, Throwable thrown) {
    assertTrue(thrown.getMessage().contains(expected), thrown.getMessage());
  }
}
