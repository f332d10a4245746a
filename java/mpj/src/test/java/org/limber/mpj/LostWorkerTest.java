package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.limber.mpj.Fixtures.JOBS;
import static org.limber.mpj.Fixtures.PATIENCE;
import static org.limber.mpj.Fixtures.POWERS;
import static org.limber.mpj.Fixtures.SHORT;
import static org.limber.mpj.Fixtures.assertMentions;
import static org.limber.mpj.Fixtures.await;
import static org.limber.mpj.Fixtures.signal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.mpj.checks.Batches;
import org.limber.testing.NeedsMpj;

/** Launched workers that are killed, frozen, or only busy. */
@NeedsMpj
class LostWorkerTest {
  @RegisterExtension final Warnings warnings = new Warnings();

  /** A job of hours. */
  private static final List<ModPow> ENDLESS =
      List.of(new ModPow(TEN, ONE.shiftLeft(100_000_000), ONE.setBit(16_000)));

  @Test
  void aKilledWorkerIsReplacedThreeTimesAndCallsWaitForThat() throws Exception {
    try (Cluster cluster = Cluster.launch(1, 1)) {
      for (int i = 0; i < Launcher.REPLACEMENTS; i++) {
        ProcessHandle worker = workers().get(0);
        assertEquals(POWERS, cluster.modPowAll(JOBS, (done, total) -> worker.destroyForcibly()));
        warnings.await("(process " + worker.pid() + ")");
        assertEquals(POWERS.subList(0, 9), cluster.modPowAll(JOBS.subList(0, 9)));
      }
      if (OS.LINUX.isCurrentOs()) {
        await(
            "the port is closed",
            () -> assertDoesNotThrow(() -> Sockets.listening(ProcessHandle.current())).isEmpty());
      }
      ProcessHandle last = workers().get(0);
      List<ModPow> many = Collections.nCopies(1_000_000, JOBS.get(0));
      ClusterException thrown =
          assertThrows(
              ClusterException.class,
              () -> cluster.modPowAll(many, (done, total) -> last.destroyForcibly()));
      assertMentions("The cluster has no worker", thrown);
      assertMentions("(process " + last.pid() + ")", thrown);
      assertMentions("replaced at most 3 times", thrown);
    }
  }

  @Test
  void aJobThatKillsTwoWorkersFailsOnlyItsCall() throws Exception {
    try (Cluster cluster = Cluster.launch(1, 1)) {
      Future<?> call = Fixtures.inBackground(() -> cluster.modPowAll(ENDLESS));
      for (int sent : new int[] {1, 2}) {
        await("the job is sent", () -> cluster.statistics().chunks() == sent);
        workers().get(0).destroyForcibly();
      }
      assertMentions("Two workers died", assertThrows(ExecutionException.class, call::get));
      assertEquals(POWERS, cluster.modPowAll(JOBS));
    }
  }

  @Test
  void aCancelledJobFreesItsWorker() throws Exception {
    for (int threads : new int[] {1, 2}) {
      try (Cluster cluster = Cluster.launch(1, threads)) {
        List<ProcessHandle> before = workers();
        Future<?> call = Fixtures.inBackground(() -> cluster.modPowAll(ENDLESS));
        await("the job is sent", () -> cluster.statistics().chunks() == 1);
        Thread.sleep(500); // By now it is most likely in native code.
        call.cancel(true);
        assertEquals(POWERS, cluster.modPowAll(JOBS));
        assertEquals(before, workers());
      }
    }
    assertEquals(List.of(), warnings.lines);
  }

  @Test
  void closingOnAnInterruptedThreadStillEndsTheWorkersInOrder() {
    try (Cluster cluster = Cluster.launch(2, 1)) {
      Thread.currentThread().interrupt();
      assertThrows(CancellationException.class, () -> cluster.modPowAll(JOBS));
    }
    assertTrue(Thread.interrupted());
    assertEquals(List.of(), workers());
    assertEquals(List.of(), warnings.lines);
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "STOP"})
  void everyKindOfJobSurvivesALostWorker(String fate) throws Exception {
    try (Cluster cluster = Cluster.launch(2, 1, new Deadlines(PATIENCE, PATIENCE))) {
      List<ProcessHandle> spared = List.of();
      for (Consumer<Engine> check : Batches.EVERY_KIND) {
        List<ProcessHandle> workers = new ArrayList<>(workers());
        // Alternating keeps within the replacements of each.
        ProcessHandle victim = spared.isEmpty() ? workers.get(0) : spared.get(0);
        workers.remove(victim);
        spared = workers;
        signal("STOP", victim);
        long chunks = cluster.statistics().chunks();
        Future<?> call = Fixtures.inBackground(Executors.callable(() -> check.accept(cluster)));
        await("each holds a chunk", () -> cluster.statistics().chunks() >= chunks + 2);
        signal(fate, victim);
        call.get();
        if (fate.equals("STOP")) {
          signal("CONT", victim);
        } else {
          warnings.await("(process " + victim.pid() + ")");
          await("it is replaced", () -> !victim.isAlive() && cluster.workers() == 2);
        }
      }
      assertTrue(cluster.statistics().resent() > 0);
    }
  }

  /** Each starting worker has a port of its own. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void noMoreWorkersStartAtOnceThanThereAreProcessors() throws Exception {
    int processors = Runtime.getRuntime().availableProcessors();
    assumeTrue(processors <= 8);
    Future<Cluster> launch = Fixtures.inBackground(() -> Cluster.launch(processors + 1, 1));
    int most = 0;
    for (; !launch.isDone(); Thread.sleep(20)) {
      most = Math.max(most, Sockets.listening(ProcessHandle.current()).size());
    }
    launch.get().close();
    assertTrue(most >= 1 && most <= processors, most + " at once");
  }

  @Test
  void frozenWorkersLoseNoJobAndAreKilled() throws Exception {
    try (Cluster cluster = Cluster.launch(2, 1, SHORT)) {
      List<ProcessHandle> workers = workers();
      signal("STOP", workers.get(0));
      assertEquals(POWERS, cluster.modPowAll(JOBS));
      assertTrue(cluster.statistics().resent() > 0);

      // This job is more than the sockets hold, so sending it blocks.
      signal("STOP", workers.get(1));
      assertEquals(List.of(ONE), cluster.gcdAll(List.of(ONE.shiftLeft(100_000_000)), List.of(ONE)));
      warnings.await("silent for 1500 ms");
      await("both are killed", () -> workers.stream().noneMatch(ProcessHandle::isAlive));
    }
    await(
        "every thread ends",
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("limber-mpj")));
  }

  @Test
  void aLongJobIsNotTakenForADeadWorker() {
    BigInteger prime = ONE.shiftLeft(2_203).subtract(ONE);
    long silence = SHORT.silence().toNanos();
    try (Cluster cluster = Cluster.launch(1, 1, SHORT)) {
      long took = 0;
      for (int bits = 200_000; took < 1.3 * silence; bits = (int) (bits * 1.8 * silence / took)) {
        BigInteger exponent = ONE.shiftLeft(bits);
        long start = System.nanoTime();
        List<BigInteger> power = cluster.modPowAll(List.of(new ModPow(TEN, exponent, prime)));
        took = System.nanoTime() - start;
        assertEquals(List.of(TEN.modPow(exponent.mod(prime.subtract(ONE)), prime)), power);
      }
      assertEquals(0, cluster.statistics().resent());
      assertEquals(List.of(), warnings.lines);
    }
  }

  @Test
  void aWorkerThatCannotStartFailsTheLaunchWithItsOwnWords() {
    Limber.status(); // This JVM has read its settings by now, so only the workers see it.
    String before = System.setProperty("limber.backend", "abacus");
    try {
      assertMentions(
          "limber.backend=abacus is not one of",
          assertThrows(ClusterException.class, () -> Cluster.launch(2, 1)));
      assertEquals(List.of(), workers());
    } finally {
      System.setProperty("limber.backend", before == null ? "" : before);
    }
  }

  private static List<ProcessHandle> workers() {
    return Fixtures.workersOf(ProcessHandle.current());
  }
}
