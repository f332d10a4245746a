package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Jvm;
import org.limber.testing.Operands;

class EngineTest {
  private static final Engine.Progress NO_WORK = (done, total) -> fail("Work has started");

  private final Operands operands = new Operands();
  private final Engine engine = Engine.local(3);

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  @EveryBackend
  @AlsoWithoutNative
  void batchesOfEveryLengthMatchTheJdk() {
    try (Engine single = Engine.local(1)) {
      for (int count = 0; count <= 20; count++) {
        int bits = operands.length(2100);
        BigInteger shared = BigInteger.valueOf(count % 3 == 0 ? count % 2 : 65_537);
        for (List<ModPow> jobs :
            List.of(
                Stream.generate(this::anyJob).limit(count).toList(),
                Stream.generate(() -> job(bits, operands.ofBits(80))).limit(count).toList(),
                Stream.generate(() -> job(bits, shared)).limit(count).toList())) {
          List<BigInteger> expected = byJdk(jobs);
          assertEquals(expected, single.modPowAll(jobs));
          assertEquals(expected, engine.modPowAll(new LinkedList<>(jobs)));
        }
      }
    }
  }

  @Test
  @EveryBackend
  void longBatchesKeepTheirOrderAndReportProgress() {
    List<ModPow> jobs =
        Stream.generate(() -> job(operands.length(260), operands.positive(70)))
            .limit(9000)
            .toList();
    List<Integer> reports = new ArrayList<>(List.of(0));
    Thread caller = Thread.currentThread();
    Engine.Progress progress =
        (done, total) -> {
          assertSame(caller, Thread.currentThread());
          assertTrue(done > reports.get(reports.size() - 1));
          assertEquals(jobs.size(), total);
          reports.add(done);
        };
    assertEquals(byJdk(jobs), engine.modPowAll(jobs, progress));
    assertEquals(jobs.size(), reports.get(reports.size() - 1));
  }

  @Test
  @EveryBackend
  @AlsoWithoutNative
  void gcdsAndPrimesMatchTheJdk() {
    List<BigInteger> a = Stream.generate(() -> operands.any(600)).limit(300).toList();
    List<BigInteger> b = Stream.generate(() -> operands.any(600)).limit(300).toList();
    assertEquals(
        IntStream.range(0, a.size()).mapToObj(i -> a.get(i).gcd(b.get(i))).toList(),
        engine.gcdAll(a, b));
    List<BigInteger> candidates = new ArrayList<>(a);
    candidates.addAll(List.of(Operands.ones(521), Operands.ones(127).negate(), Operands.ones(523)));
    for (int certainty : new int[] {0, 40}) {
      assertEquals(
          candidates.stream().map(x -> x.isProbablePrime(certainty)).toList(),
          engine.isProbablePrimeAll(candidates, certainty));
    }
  }

  @Test
  @AlsoWithoutNative
  void safePrimesHaveTheirLengthAndDiffer() {
    SecureRandom random = new SecureRandom();
    for (int bits : new int[] {3, 64, Limber.status().isNative() ? 520 : 100}) {
      BigInteger p = engine.randomSafePrime(bits, random);
      assertEquals(bits, p.bitLength());
      assertTrue(p.isProbablePrime(64) && p.shiftRight(1).isProbablePrime(64));
      assertTrue(bits == 3 || !p.equals(engine.randomSafePrime(bits, random)));
    }
    assertThrows(IllegalArgumentException.class, () -> engine.randomSafePrime(2, random));
    CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS)
        .execute(Thread.currentThread()::interrupt);
    assertThrows(CancellationException.class, () -> engine.randomSafePrime(65_536, random));
    assertTrue(Thread.interrupted());
  }

  @Test
  void badJobsFailBeforeAnyWork() {
    List<ModPow> jobs = new ArrayList<>(Collections.nCopies(6000, new ModPow(TWO, TEN, TEN)));
    jobs.set(5001, new ModPow(TWO, TEN, ZERO));
    jobs.set(5000, new ModPow(TWO, ZERO, ONE.negate()));
    assertEquals(
        "Job 5000: BigInteger: modulus not positive",
        assertThrows(ArithmeticException.class, () -> engine.modPowAll(jobs, NO_WORK))
            .getMessage());
    jobs.set(4999, null);
    assertTrue(
        assertThrows(NullPointerException.class, () -> engine.modPowAll(jobs, NO_WORK))
            .getMessage()
            .startsWith("Job 4999"));
    assertThrows(
        IllegalArgumentException.class, () -> engine.gcdAll(List.of(ONE), List.of(), NO_WORK));
    assertThrows(IllegalArgumentException.class, () -> Engine.local(0));
    assertEquals(List.of(), engine.modPowAll(List.of(), NO_WORK));
  }

  @Test
  @AlsoWithoutNative
  void namesTheFirstMissingInverse() {
    BigInteger p = Operands.ones(521);
    List<ModPow> jobs = new ArrayList<>(Collections.nCopies(300, new ModPow(TWO, p.negate(), p)));
    for (int i = 299; i > 100; i -= 9) {
      jobs.set(i, new ModPow(TWO, ONE.negate(), TEN.pow(i)));
    }
    assertEquals(
        "Job 101: BigInteger not invertible.",
        assertThrows(ArithmeticException.class, () -> engine.modPowAll(jobs)).getMessage());
    assertEquals(byJdk(jobs.subList(0, 9)), engine.modPowAll(jobs.subList(0, 9)));
  }

  /** The whole batch would take hours. */
  @Test
  void anInterruptOrAListenersExceptionStopsABatch() {
    List<ModPow> jobs = Collections.nCopies(1_000_000, job(4096, operands.ofBits(4096)));
    assertThrows(
        CancellationException.class,
        () -> engine.modPowAll(jobs, (done, total) -> Thread.currentThread().interrupt()));
    assertTrue(Thread.interrupted());
    assertThrows(AssertionError.class, () -> engine.modPowAll(jobs, NO_WORK));
    assertEquals(byJdk(jobs.subList(0, 1)), engine.modPowAll(jobs.subList(0, 1)));
  }

  /** Interrupts a job that would take hours, and ends while it runs. */
  static class LongJob {
    public static void main(String[] args) {
      BigInteger m = Operands.ones(1_000_003);
      CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS)
          .execute(Thread.currentThread()::interrupt);
      try {
        Engine.local(1).modPowAll(List.of(new ModPow(m.shiftRight(9), m, m)));
      } catch (CancellationException e) {
        System.out.print("stopped");
      }
    }
  }

  @Test
  void anInterruptDoesNotWaitForALongJob() throws Exception {
    assertTrue(Jvm.run(LongJob.class).endsWith("stopped"));
    BigInteger m = Operands.ones(9689);
    assertEquals(List.of(ONE), engine.modPowAll(List.of(new ModPow(TEN, m.subtract(ONE), m))));
  }

  @Test
  void threadsShareAnEngineAndClosingLetsABatchFinish() {
    List<ModPow> jobs = Stream.generate(() -> job(512, operands.ofBits(512))).limit(60).toList();
    List<BigInteger> expected = byJdk(jobs);
    List<CompletableFuture<List<BigInteger>>> calls =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> engine.modPowAll(jobs), task -> new Thread(task).start()))
            .limit(5)
            .toList();
    calls.forEach(call -> assertEquals(expected, call.join()));
    assertEquals(expected, engine.modPowAll(jobs, (done, total) -> engine.close()));
    assertThrows(IllegalStateException.class, () -> engine.modPowAll(jobs));
  }

  /** The results take 92 MB. The engine is left open, which must not keep the JVM alive. */
  static class MillionJobs {
    public static void main(String[] args) {
      ModPow job = new ModPow(TEN.pow(70), BigInteger.valueOf(3), Operands.ones(256));
      List<BigInteger> results = Engine.local(2).modPowAll(Collections.nCopies(1_000_000, job));
      System.out.print(Collections.frequency(results, byJdk(List.of(job)).get(0)));
    }
  }

  @Test
  void aMillionJobsNeedLittleMoreThanTheirResults() throws Exception {
    assertTrue(Jvm.run(MillionJobs.class, "-Xmx128m", "-XX:+UseG1GC").endsWith("1000000"));
  }

  private ModPow job(int bits, BigInteger exponent) {
    return new ModPow(operands.any(bits + 40), exponent, operands.odd(bits));
  }

  private ModPow anyJob() {
    BigInteger m = operands.positive(1300);
    BigInteger base = operands.any(1400);
    BigInteger exponent = operands.any(150);
    return new ModPow(base, base.gcd(m).equals(ONE) ? exponent : exponent.abs(), m);
  }

  private static List<BigInteger> byJdk(List<ModPow> jobs) {
    return jobs.stream().map(job -> job.base().modPow(job.exponent(), job.modulus())).toList();
  }
}
