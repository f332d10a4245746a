package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.mpj.Fixtures.JOBS;
import static org.limber.mpj.Fixtures.POWERS;
import static org.limber.mpj.Fixtures.assertMentions;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.limber.Engine;
import org.limber.ModPow;
import org.limber.Modulus;
import org.limber.Product;
import org.limber.mpj.checks.Batches;
import org.limber.testing.NeedsMpj;
import org.limber.testing.Operands;

/** A launched cluster on a good run behaves as the local engine does. */
@NeedsMpj
class LaunchTest {
  private static Cluster cluster;

  @RegisterExtension final Warnings warnings = new Warnings();
  private final Operands operands = new Operands();

  @BeforeAll
  static void launch() {
    cluster = Cluster.launch(2, 2);
  }

  @AfterAll
  static void close() {
    cluster.close();
    assertEquals(List.of(), Fixtures.workersOf(ProcessHandle.current()));
    cluster.close();
    assertEquals(
        "The engine is closed",
        assertThrows(IllegalStateException.class, () -> cluster.modPowAll(List.of())).getMessage());
  }

  @AfterEach
  void nothingWentWrong() {
    assertEquals(2, cluster.workers());
    assertEquals(List.of(), warnings.lines);
  }

  @Test
  void everyShortLength() {
    for (int length = 0; length <= 40; length++) {
      assertEquals(POWERS.subList(0, length), cluster.modPowAll(JOBS.subList(0, length)));
    }
  }

  @Test
  void powersOfMixedSizesAndSigns() {
    List<ModPow> jobs =
        Stream.generate(
                () ->
                    new ModPow(operands.any(700), operands.any(200).abs(), operands.positive(600)))
            .limit(9_000)
            .toList();
    assertEquals(Fixtures.powers(jobs), cluster.modPowAll(jobs));
  }

  @Test
  void gcds() {
    List<BigInteger> a = Stream.generate(() -> operands.any(900)).limit(2_000).toList();
    List<BigInteger> b = Stream.generate(() -> operands.any(900)).limit(2_000).toList();
    assertEquals(
        IntStream.range(0, a.size()).mapToObj(i -> a.get(i).gcd(b.get(i))).toList(),
        cluster.gcdAll(a, b));
  }

  @Test
  void primesAtEachCertainty() {
    List<BigInteger> candidates = Stream.generate(() -> operands.any(150)).limit(1_500).toList();
    for (int certainty : new int[] {0, 100}) {
      assertEquals(
          candidates.stream().map(x -> x.isProbablePrime(certainty)).toList(),
          cluster.isProbablePrimeAll(candidates, certainty));
    }
  }

  @Test
  void everyOtherKind() {
    Batches.EVERY_KIND.forEach(check -> check.accept(cluster));
  }

  /** Each job takes a few bytes, and all results together are more than a message holds. */
  @Test
  void resultsThatAreLongerThanTheirJobs() {
    Product empty = Modulus.of(ONE.setBit(1_000_000)).publicProduct();
    Product minusOne = empty.times(ONE.negate(), ONE);
    List<BigInteger> values = cluster.productAll(Collections.nCopies(600, minusOne));
    assertEquals(Collections.nCopies(600, ONE.shiftLeft(1_000_000)), values);
  }

  @Test
  void operandsAndResultsOfManyFrames() {
    BigInteger huge = new BigInteger(24_000_000, operands.random());
    assertEquals(
        List.of(huge, ONE, huge),
        cluster.gcdAll(List.of(huge, TEN, ZERO), List.of(ZERO, ONE, huge.negate())));
  }

  @Test
  void aJobPastTheLimitIsRefusedBeforeAnyWork() {
    BigInteger third = ONE.shiftLeft(Call.JOB_BYTES / 3 * Byte.SIZE);
    long chunks = cluster.statistics().chunks();
    List<ModPow> jobs = List.of(JOBS.get(0), new ModPow(third, third, third));
    assertMentions(
        "Job 1: its operands take",
        assertThrows(IllegalArgumentException.class, () -> cluster.modPowAll(jobs)));
    assertEquals(chunks, cluster.statistics().chunks());
    Stream<ModPow> late = Stream.concat(JOBS.stream(), jobs.stream());
    assertMentions(
        "Job 1001: its operands take",
        assertThrows(IllegalArgumentException.class, () -> cluster.modPowEach(late).toList()));
  }

  @Test
  void failuresAreThoseOfTheLocalRunner() {
    List<ModPow> late =
        new ArrayList<>(
            Collections.nCopies(9_000, new ModPow(TWO, ONE.negate(), BigInteger.valueOf(7))));
    for (int bad : new int[] {8_999, 4_097, 4_095, 3_000}) {
      late.set(bad, new ModPow(TWO, ONE.negate(), TEN));
      assertFailsAsLocally(engine -> engine.modPowAll(late));
    }
    assertFailsAsLocally(
        engine -> engine.modPowAll(List.of(JOBS.get(0), new ModPow(TWO, TWO, ZERO))));
    assertFailsAsLocally(engine -> engine.modPowAll(Arrays.asList(JOBS.get(0), null)));
    Product empty = Modulus.of(BigInteger.valueOf(15)).publicProduct();
    List<Product> products =
        new ArrayList<>(Collections.nCopies(500, empty.times(TWO, TEN.negate())));
    products.set(321, empty.times(TEN, ONE.negate()));
    assertFailsAsLocally(engine -> engine.productAll(products));
    assertFailsAsLocally(engine -> engine.productEach(products.stream()).toList());
    assertFailsAsLocally(engine -> engine.gcdAll(List.of(ONE), List.of()));
  }

  @Test
  void progressRisesOnTheCallersThread() {
    Thread caller = Thread.currentThread();
    List<Integer> reports = new ArrayList<>(List.of(0));
    Statistics before = cluster.statistics();
    List<BigInteger> results =
        cluster.modPowAll(
            JOBS,
            (done, total) -> {
              assertSame(caller, Thread.currentThread());
              assertEquals(JOBS.size(), total);
              assertTrue(done > reports.get(reports.size() - 1));
              reports.add(done);
            });
    assertEquals(POWERS, results);
    assertEquals(JOBS.size(), reports.get(reports.size() - 1));
    Statistics after = cluster.statistics();
    assertTrue(after.chunks() > before.chunks() + 2);
    assertTrue(after.scatter().compareTo(before.scatter()) > 0);
    assertTrue(after.compute().compareTo(before.compute()) > 0);
    assertTrue(after.gather().compareTo(before.gather()) > 0);
  }

  @Test
  void anInterruptOrAListenersExceptionEndsOnlyThatBatch() {
    List<ModPow> hours = Collections.nCopies(1_000_000, Fixtures.jobs(1, 4_096).get(0));
    assertThrows(
        CancellationException.class,
        () -> cluster.modPowAll(hours, (done, total) -> Thread.currentThread().interrupt()));
    assertTrue(Thread.interrupted());
    assertThrows(
        UnsupportedOperationException.class,
        () -> cluster.modPowAll(hours, (done, total) -> POWERS.clear()));
    assertEquals(POWERS, cluster.modPowAll(JOBS));
  }

  @Test
  void threadsShareACluster() throws Exception {
    List<Future<List<BigInteger>>> calls =
        IntStream.range(0, 5)
            .mapToObj(
                i ->
                    Fixtures.inBackground(
                        () -> cluster.modPowAll(JOBS.subList(200 * i, 200 * (i + 1)))))
            .toList();
    List<BigInteger> results = new ArrayList<>();
    for (Future<List<BigInteger>> call : calls) {
      results.addAll(call.get());
    }
    assertEquals(POWERS, results);
  }

  @Test
  void mpjExpressWaitsForTheResults() throws InterruptedException {
    Fixtures.await(
        "two threads are in Recv",
        () ->
            Thread.getAllStackTraces().values().stream()
                    .filter(stack -> Arrays.toString(stack).contains("mpi.Comm.Recv"))
                    .count()
                == 2);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void nothingListensAndNoCommandLineHasTheKey() throws Exception {
    assertTrue(cluster.address().isEmpty());
    assertEquals(Set.of(), Sockets.listening(ProcessHandle.current()));
    List<ProcessHandle> workers = Fixtures.workersOf(ProcessHandle.current());
    assertEquals(2, workers.size());
    for (ProcessHandle worker : workers) {
      assertEquals(Set.of(), Sockets.listening(worker));
      String command = worker.info().commandLine().orElseThrow();
      assertTrue(command.matches(".*\\.LaunchedWorker 127\\.0\\.0\\.1 \\d+ 2"), command);
      assertFalse(command.contains("key"), command);
    }
  }

  @Test
  void badArguments() {
    for (int[] counts : new int[][] {{0, 1}, {-1, 1}, {257, 1}, {1, 0}, {1, Integer.MAX_VALUE}}) {
      assertThrows(IllegalArgumentException.class, () -> Cluster.launch(counts[0], counts[1]));
    }
    assertThrows(IllegalArgumentException.class, () -> new Deadlines(Duration.ZERO, Duration.ZERO));
    assertThrows(
        IllegalArgumentException.class, () -> new Deadlines(Duration.ofDays(2), Duration.ZERO));
    assertThrows(
        IllegalArgumentException.class,
        () -> new Deadlines(Duration.ofSeconds(1), Duration.ofSeconds(-1)));
  }

  private static void assertFailsAsLocally(Consumer<Engine> call) {
    try (Engine local = Engine.local(2)) {
      RuntimeException expected = assertThrows(RuntimeException.class, () -> call.accept(local));
      assertEquals(
          expected.toString(),
          assertThrows(RuntimeException.class, () -> call.accept(cluster)).toString());
    }
  }
}
