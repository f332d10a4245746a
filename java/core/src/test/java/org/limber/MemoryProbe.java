package org.limber;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Probe.Findings;
import org.limber.internal.integer.NativeMath;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** Failed allocations and wiping, on the library that .ci/checks/51-memory builds. */
@EveryBackend
class MemoryProbe {
  /** Of a call with more allocations than this, an even spread is failed. */
  private static final int MOST_FAILURES = 150;

  private static final int STACK_LIMIT = 16 * 1024;

  private final BigInteger secret = new BigInteger(2048, new Operands().random());
  private final Supplier<Object> secretPower =
      () -> Limber.modPow(BigInteger.TEN, secret, secret.setBit(0));

  private static Semaphore roomForCopies;

  /**
   * The lasting copies of prepared memory would look like leaks, so only their own test has any.
   */
  @BeforeAll
  static void stopCopies() throws ReflectiveOperationException {
    Field field =
        Class.forName("org.limber.internal.modular.Prepared").getDeclaredField("SPARE_WORDS");
    field.setAccessible(true);
    roomForCopies = (Semaphore) field.get(null);
    roomForCopies.drainPermits();
  }

  @AfterEach
  void reset() {
    Probe.start(true, true, Probe.NO_FAILURE, 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 1050, 17_000})
  void eachFailedAllocationThrowsAndLeavesNothing(int bits) {
    Operations.of(bits)
        .forEach(
            (name, call) -> {
              Probe.start(false, true, Probe.NO_FAILURE, 0);
              Object expected = call.get();
              long allocations = Probe.findings().allocations();
              assertTrue(allocations > 0 || bits < 17_000, name + " did not run in native code");
              for (long failing = 0;
                  failing < allocations;
                  failing += 1 + allocations / (bits < 17_000 ? MOST_FAILURES : 10)) {
                Probe.start(false, true, failing, 0);
                assertThrows(OutOfMemoryError.class, call::get, name + ", allocation " + failing);
                assertEquals(0, Probe.findings().liveBlocks(), name);
                assertEquals(0, Probe.findings().inFreedBlocks(), name);
              }
              assertEquals(expected, call.get(), name);
            });
  }

  @Test
  void aThreadThatGetsNoPoolCanTryAgain() throws Exception {
    Object expected = secretPower.get();
    Object found =
        onNewThread(
            () -> {
              Probe.start(true, true, 0, 0);
              assertThrows(OutOfMemoryError.class, secretPower::get);
              return secretPower.get();
            });
    assertEquals(expected, found);
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        30, 64, 128, 190, 256, 384, 521, 768, 1024, 1536, 2048, 3072, 4096, 8192, 16_384, 60_000,
        1_000_000
      })
  void everyOperationLeavesOnlyZeros(int bits) {
    assertAll(
        Operations.of(bits).entrySet().stream()
            .map(
                entry ->
                    () -> {
                      Findings found = findings(entry.getValue(), true, true);
                      // The JVM's own frames go deeper when it binds a method or stops for the
                      // collector.
                      for (int retry = 0; retry < 3 && found.onStack() > 0; retry++) {
                        found = findings(entry.getValue(), true, true);
                      }
                      String report = entry.getKey() + ": " + found;
                      assertEquals(
                          0,
                          found.inPool()
                              + found.inFreedBlocks()
                              + found.onStack()
                              + found.liveBlocks(),
                          report);
                      assertTrue(found.stackBytes() <= STACK_LIMIT, report);
                    }));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aLastingCopyIsWipedAndFreed() throws InterruptedException {
    int room = 1 << 20;
    roomForCopies.release(room);
    Probe.start(true, true, Probe.NO_FAILURE, 0);
    Modulus modulus = Modulus.of(secret.setBit(0));
    while (Probe.findings().liveBlocks() == 0) {
      modulus.multiply(secret, secret);
    }
    modulus = null;
    while (!roomForCopies.tryAcquire(room, 10, TimeUnit.MILLISECONDS)) {
      System.gc();
    }
    assertEquals(0, Probe.findings().liveBlocks());
    assertEquals(0, Probe.findings().inFreedBlocks());
  }

  /** These take no scratch. A ring's operations take that path only once it has a native copy. */
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theShortestOperationsLeaveOnlyZeros() throws InterruptedException {
    int room = 1 << 20;
    roomForCopies.release(room);
    for (int bits = 60; bits <= 576; bits += Long.SIZE) {
      checkShortest(secret.shiftRight(2048 - bits).setBit(bits - 1).setBit(0));
    }
    while (!roomForCopies.tryAcquire(room, 10, TimeUnit.MILLISECONDS)) {
      System.gc();
    }
  }

  private void checkShortest(BigInteger m) {
    Residue x = Modulus.of(m).residue(secret);
    BigInteger wide = m.pow(2).shiftRight(1);
    Supplier<Object> calls =
        () ->
            List.of(
                x.multiply(x).square().add(x).negate().subtract(x),
                NativeMath.IN_FORCE.mod(wide, m));
    long left = Long.MAX_VALUE;
    for (int i = 0; i < 20; i++) {
      long found = findings(calls, true, true).onStack();
      left = i < 10 ? left : Math.min(left, found);
    }
    assertEquals(0, left, m.bitLength() + " bits");
    assertTrue(findings(() -> NativeMath.IN_FORCE.mod(wide, m), true, false).onStack() > 0);
  }

  @Test
  void withoutWipingTheSecretIsFound() throws Exception {
    // A thread of its own, because its pool stays dirty.
    Findings pooled = onNewThread(() -> findings(secretPower, true, false));
    Findings freed = onNewThread(() -> findings(secretPower, false, false));
    assertTrue(
        pooled.inPool() > 0 && pooled.onStack() > 0 && pooled.copiesOfSecret() > 0,
        pooled::toString);
    assertTrue(freed.inFreedBlocks() > 0 && freed.copiesOfSecret() > 0, freed::toString);
    assertEquals(0, findings(secretPower, true, true).copiesOfSecret());
    assertEquals(0, findings(secretPower, false, true).copiesOfSecret());
  }

  private Findings findings(Supplier<Object> call, boolean usePool, boolean wipe) {
    Probe.start(usePool, wipe, Probe.NO_FAILURE, secret.shiftRight(Long.SIZE).longValue());
    call.get();
    return Probe.findings();
  }

  private static <T> T onNewThread(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    new Thread(task).start();
    return task.get();
  }
}
