package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.limber.testing.EveryBackend;

@EveryBackend
class ThreadsTest {
  @Test
  void manyThreadsWithSmallStacksGiveTheSameAnswers() throws Exception {
    ExecutorService threads =
        Executors.newFixedThreadPool(16, work -> new Thread(null, work, "small", 256 * 1024));
    check(threads, 500, 300, 2100);
  }

  @Test
  void longOperandsNeedNoMoreStack() throws Exception {
    check(
        Executors.newSingleThreadExecutor(work -> new Thread(null, work, "small", 256 * 1024)),
        1,
        50_000);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void virtualThreadsShareTheirCarriersPools() throws Exception {
    check(
        (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null),
        10_000,
        200);
  }

  /** Runs each operation at least once, and at least this many tasks in all. */
  private static void check(ExecutorService threads, int count, int... lengths) throws Exception {
    List<Supplier<Object>> calls = new ArrayList<>();
    for (int bits : lengths) {
      calls.addAll(Operations.of(bits).values());
    }
    List<Object> expected = calls.stream().map(Supplier::get).toList();
    List<Callable<Object>> tasks = new ArrayList<>();
    while (tasks.size() < count) {
      calls.forEach(call -> tasks.add(call::get));
    }
    try {
      List<Future<Object>> results = threads.invokeAll(tasks);
      for (int i = 0; i < results.size(); i++) {
        assertEquals(expected.get(i % calls.size()), results.get(i).get());
      }
    } finally {
      threads.shutdown();
    }
  }
}
