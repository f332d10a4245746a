package org.limber.mpj;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.mpj.Fixtures.JOBS;
import static org.limber.mpj.Fixtures.LOOPBACK;
import static org.limber.mpj.Fixtures.PATIENCE;
import static org.limber.mpj.Fixtures.POWERS;
import static org.limber.mpj.Fixtures.assertMentions;
import static org.limber.mpj.Fixtures.await;
import static org.limber.mpj.Fixtures.inBackground;
import static org.limber.mpj.Fixtures.serve;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.limber.ModPow;
import org.limber.testing.NeedsMpj;
import org.limber.testing.Operands;

/** Workers that come to a listening cluster, and go. */
@NeedsMpj
class ListenTest {
  @RegisterExtension final Warnings warnings = new Warnings();
  @TempDir Path folder;
  private Path key;
  private final List<Process> processes = new ArrayList<>();

  @BeforeEach
  void makeKey() throws IOException {
    key = Fixtures.keyFile(folder, 1);
  }

  @AfterEach
  void endProcesses() {
    processes.forEach(Process::destroyForcibly);
  }

  @Test
  void aWorkerJoinsLateAndIsReplacedInOneCall() throws Exception {
    Process replacement;
    try (Cluster cluster = Cluster.listen(LOOPBACK, key, new Deadlines(PATIENCE, PATIENCE))) {
      Process first = remote(cluster, "-Dlimber.native=off");
      warnings.await("not protected against timing attacks");
      Operands operands = new Operands();
      List<ModPow> signed =
          Stream.generate(
                  () ->
                      new ModPow(
                          operands.any(200), operands.any(100).abs(), operands.positive(200)))
              .limit(200)
              .toList();
      assertEquals(Fixtures.powers(signed), cluster.modPowAll(signed));

      Fixtures.signal("STOP", first.toHandle());
      long chunks = cluster.statistics().chunks();
      Future<List<BigInteger>> call = inBackground(() -> cluster.modPowAll(JOBS));
      await("the first worker holds a chunk", () -> cluster.statistics().chunks() > chunks);
      first.destroyForcibly();
      await("it is gone", () -> cluster.workers() == 0);
      replacement = remote(cluster);
      assertEquals(POWERS, call.get());
    }
    assertEquals("", new String(replacement.getInputStream().readAllBytes()));
    assertEquals(0, replacement.waitFor());
  }

  @Test
  void aWrongKeyIsNamedOnBothSidesAndTheClusterGoesOn() throws Exception {
    try (Cluster cluster =
        Cluster.listen(LOOPBACK, key, new Deadlines(PATIENCE, Duration.ofMillis(200)))) {
      InetSocketAddress address = cluster.address().orElseThrow();
      Process stranger = remote(address, Fixtures.keyFile(folder, 2));
      assertTrue(new String(stranger.getInputStream().readAllBytes()).contains("different keys"));
      warnings.await("different keys");
      assertFalse(cluster.awaitWorkers(1, Duration.ofMillis(50)));
      ClusterException thrown = assertThrows(ClusterException.class, () -> cluster.modPowAll(JOBS));
      assertMentions("none joined within 200 ms", thrown);
      assertMentions("different keys", thrown);

      serve(address, key);
      assertTrue(cluster.awaitWorkers(1, PATIENCE));
      assertEquals(POWERS, cluster.modPowAll(JOBS));
    }
  }

  @Test
  void aProgramThatRequiresNativeCodeRefusesAWorkerWithout() throws Exception {
    String before = System.setProperty("limber.native", "require");
    try (Cluster cluster = Cluster.listen(LOOPBACK, key)) {
      assertEquals(1, remote(cluster, "-Dlimber.native=off").waitFor());
      warnings.await("limber.native=require, but the worker has no native code");
      assertEquals(0, cluster.workers());
    } finally {
      System.setProperty("limber.native", before == null ? "" : before);
    }
  }

  @Test
  void aWorkerWaitsForItsCoordinatorButNotForEver() throws Exception {
    InetSocketAddress address;
    try (Cluster first = Cluster.listen(LOOPBACK, key)) {
      address = first.address().orElseThrow();
      assertMentions(
          "Cannot listen on",
          assertThrows(ClusterException.class, () -> Cluster.listen(address, key)));
    }
    for (int i = 0; i < 100; i++) {
      Cluster.listen(address, key).close(); // The port is free as soon as close returns.
    }
    assertMentions(
        "Could not join the coordinator at",
        assertThrows(
            IOException.class, () -> Worker.serve(address, key, 1, Duration.ZERO, name -> {})));
    Future<?> worker = serve(address, key);
    Thread.sleep(100);
    try (Cluster second = Cluster.listen(address, key)) {
      assertEquals(POWERS.subList(0, 9), second.modPowAll(JOBS.subList(0, 9)));
    }
    worker.get();
  }

  @Test
  void closingFailsACallThatWaits() throws Exception {
    Cluster cluster = Cluster.listen(LOOPBACK, key);
    Future<?> call = inBackground(() -> cluster.modPowAll(JOBS));
    Thread.sleep(50);
    cluster.close();
    assertMentions("The engine is closed", assertThrows(ExecutionException.class, call::get));
  }

  @Test
  void anInterruptedWorkerLeavesAndItsCopyOfMpjIsUnloaded() throws Exception {
    try (Cluster cluster = Cluster.listen(LOOPBACK, key)) {
      CompletableFuture<Thread> thread = new CompletableFuture<>();
      Future<?> worker =
          inBackground(
              () -> {
                Worker.serve(
                    cluster.address().orElseThrow(),
                    key,
                    1,
                    PATIENCE,
                    name -> thread.complete(Thread.currentThread()));
                return null;
              });
      assertTrue(cluster.awaitWorkers(1, PATIENCE));
      var classes = ManagementFactory.getClassLoadingMXBean();
      System.gc();
      long unloaded = classes.getUnloadedClassCount();
      thread.get().interrupt();
      assertInstanceOf(
          InterruptedException.class,
          assertThrows(ExecutionException.class, worker::get).getCause());
      await(
          "MPJ's classes go",
          () -> {
            System.gc();
            return cluster.workers() == 0 && classes.getUnloadedClassCount() > unloaded + 200;
          });
    }
  }

  private Process remote(Cluster cluster, String... options) throws IOException {
    return remote(cluster.address().orElseThrow(), key, options);
  }

  private Process remote(InetSocketAddress address, Path keyFile, String... options)
      throws IOException {
    Process process = Fixtures.remote(address, keyFile, options);
    processes.add(process);
    return process;
  }
}
