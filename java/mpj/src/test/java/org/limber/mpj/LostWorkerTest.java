package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.mpj.Fixtures.JOBS;
import static org.limber.mpj.Fixtures.POWERS;
import static org.limber.mpj.Fixtures.SHORT;
import static org.limber.mpj.Fixtures.assertMentions;
import static org.limber.mpj.Fixtures.await;
import static org.limber.mpj.Fixtures.signal;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.testing.NeedsMpj;

/** Launched workers that are killed, frozen, or only busy. */
@NeedsMpj
class LostWorkerTest {
  @RegisterExtension final Warnings warnings = new Warnings();

  @Test
  void killedWorkersLoseNoJobUntilNoneIsLeft() throws Exception {
    try (Cluster cluster = Cluster.launch(2, 1)) {
      List<ProcessHandle> workers = workers();
      assertEquals(
          POWERS, cluster.modPowAll(JOBS, (done, total) -> workers.get(0).destroyForcibly()));
      warnings.await("(process " + workers.get(0).pid() + ")");
      assertEquals(POWERS, cluster.modPowAll(JOBS));

      List<ModPow> many = Collections.nCopies(1_000_000, JOBS.get(0));
      ClusterException thrown =
          assertThrows(
              ClusterException.class,
              () -> cluster.modPowAll(many, (done, total) -> workers.get(1).destroyForcibly()));
      assertMentions("The cluster has no worker", thrown);
      assertMentions("(process " + workers.get(1).pid() + ")", thrown);
    }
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
      List<BigInteger> huge = List.of(ONE.shiftLeft(100_000_000));
      assertMentions(
          "silent for 1500 ms",
          assertThrows(ClusterException.class, () -> cluster.gcdAll(huge, List.of(ONE))));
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
