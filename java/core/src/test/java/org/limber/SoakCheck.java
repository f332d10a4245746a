package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.limber.testing.Jvm;

/** Mixed work on long-lived and short-lived threads, for {@code -Dsoak.seconds}, in flat memory. */
@EnabledOnOs(OS.LINUX)
class SoakCheck {
  private static final int SECONDS = Integer.getInteger("soak.seconds", 20);
  private static final int ROUNDS = 12;
  private static final int WORKERS = 6;

  /** What the compiler and malloc may add. A pool that outlived each thread would add far more. */
  private static final int SLACK_KIB = 12 * 1024;

  @Test
  void nativeMemoryStaysFlat() throws Exception {
    // With the heap fixed and touched, and malloc giving back what is freed, growth is a leak.
    ProcessBuilder soak =
        new ProcessBuilder(
            Jvm.command(
                SoakCheck.class,
                "-Xms128m",
                "-Xmx128m",
                "-XX:+AlwaysPreTouch",
                "-Dsoak.seconds=" + SECONDS,
                "-Dlimber.native=require"));
    soak.environment().put("MALLOC_MMAP_THRESHOLD_", "131072");
    System.out.print(Jvm.run(soak, Duration.ofSeconds(SECONDS).plus(Jvm.LIMIT)));
  }

  public static void main(String[] args) throws Exception {
    List<Runnable> checks = new ArrayList<>();
    for (int bits : new int[] {64, 256, 1000, 3000, 150_000}) {
      for (Supplier<Object> call : Operations.of(bits).values()) {
        Object expected = call.get();
        checks.add(() -> assertEquals(expected, call.get()));
      }
    }
    ExecutorService workers = Executors.newFixedThreadPool(WORKERS);
    List<Long> resident = new ArrayList<>();
    long calls = 0;
    try {
      for (int round = 0; round < ROUNDS; round++) {
        long end = System.nanoTime() + SECONDS * 1_000_000_000L / ROUNDS;
        for (Future<Long> count :
            workers.invokeAll(
                Collections.<Callable<Long>>nCopies(WORKERS, () -> work(checks, end)))) {
          calls += count.get();
        }
        System.gc();
        resident.add(residentKib());
      }
    } finally {
      workers.shutdown();
    }
    System.out.printf("%d calls, half of them on new threads. Resident KiB: %s%n", calls, resident);
    long early = Collections.max(resident.subList(0, ROUNDS / 4));
    assertTrue(
        Collections.min(resident.subList(ROUNDS - 2, ROUNDS)) < early + SLACK_KIB, "memory grew");
  }

  private static long work(List<Runnable> checks, long end) throws Exception {
    long calls = 0;
    for (; System.nanoTime() < end; calls += 2) {
      Runnable check = checks.get(ThreadLocalRandom.current().nextInt(checks.size()));
      FutureTask<?> elsewhere = new FutureTask<>(check, null);
      new Thread(elsewhere).start();
      check.run();
      elsewhere.get();
    }
    return calls;
  }

  private static long residentKib() throws IOException {
    return Long.parseLong(
        Files.readString(Path.of("/proc/self/status"))
            .replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
  }
}
