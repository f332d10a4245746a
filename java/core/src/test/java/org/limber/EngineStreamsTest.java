package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.Operands;

class EngineStreamsTest {
  private static final BigInteger P = Operands.ones(127);

  private final Engine engine = Engine.local(2);

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  @AlsoWithoutNative
  void anEndlessStreamIsLazyAndOrdered() {
    AtomicInteger read = new AtomicInteger();
    Product empty = Modulus.of(P).publicProduct();
    Stream<BigInteger> squares =
        engine.productEach(
            Stream.generate(() -> empty.times(BigInteger.valueOf(read.getAndIncrement()), TWO)));
    assertEquals(0, read.get());
    assertEquals(squares(30_000), squares.limit(30_000).toList());
    assertTrue(read.get() < 100_000);
    assertEquals(List.of(), engine.modPowEach(Stream.empty()).toList());
  }

  @Test
  void aFailureComesAfterTheResultsBeforeItAndNamesItsPosition() {
    assertFailsAt(() -> null, "Job 20000: null is not a job or an operand");
    assertFailsAt(() -> new ModPow(TWO, TWO, ZERO), "Job 20000: BigInteger: modulus not positive");
    assertFailsAt(
        () -> new ModPow(TWO, ONE.negate(), TEN), "Job 20000: BigInteger not invertible.");
    assertFailsAt(
        () -> {
          throw new IllegalStateException("A bad line");
        },
        "A bad line");
  }

  /** The jobs would take hours, and would keep both threads. */
  @Test
  @Timeout(300)
  void closingStopsTheWorkAndClosesTheJobs() throws InterruptedException {
    ModPow endless = new ModPow(TEN, ONE.shiftLeft(100_000_000), ONE.setBit(16_000));
    CountDownLatch read = new CountDownLatch(3);
    CountDownLatch closed = new CountDownLatch(1);
    Stream<BigInteger> results =
        engine.modPowEach(
            Stream.generate(() -> endless)
                .peek(job -> read.countDown())
                .onClose(closed::countDown));
    CompletableFuture<?> consumer = CompletableFuture.supplyAsync(results::findFirst);
    read.await();
    Thread.sleep(100); // By now the threads are most likely in native code.
    results.close();
    assertInstanceOf(
        CancellationException.class,
        assertThrows(CompletionException.class, consumer::join).getCause());
    assertEquals(0, closed.getCount());
    assertEquals(
        squares(9), engine.modPowEach(IntStream.range(0, 9).mapToObj(i -> square(i))).toList());
  }

  private void assertFailsAt(Supplier<ModPow> bad, String message) {
    Supplier<Stream<BigInteger>> results =
        () ->
            engine.modPowEach(
                IntStream.range(0, 30_000).mapToObj(i -> i == 20_000 ? bad.get() : square(i)));
    List<BigInteger> seen = new ArrayList<>();
    assertEquals(
        message,
        assertThrows(RuntimeException.class, () -> results.get().forEach(seen::add)).getMessage());
    assertEquals(squares(20_000), seen);
    assertEquals(seen, results.get().limit(20_000).toList());
  }

  private static ModPow square(long base) {
    return new ModPow(BigInteger.valueOf(base), TWO, P);
  }

  private static List<BigInteger> squares(int count) {
    return LongStream.range(0, count).mapToObj(i -> BigInteger.valueOf(i * i)).toList();
  }
}
