package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.LoadingTest.names;

import java.io.IOException;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.limber.testing.Jvm;

/** Many starts, in JVMs and in class loaders. */
class LoadingCheck {
  @TempDir Path folder;

  @Test
  void aHundredJvmsLeaveNoPileOfFiles() throws Exception {
    String option = "-Djava.io.tmpdir=" + folder;
    for (int i = 0; i < 20; i++) {
      killWhileUnpacking(option);
    }
    assertFalse(names(folder).isEmpty(), "no JVM was killed in time to leave its copy");
    for (String name : names(folder)) {
      Files.setLastModifiedTime(
          folder.resolve(name), FileTime.from(Instant.now().minusSeconds(120)));
    }

    ExecutorService starters = Executors.newFixedThreadPool(8);
    Callable<String> start = () -> Jvm.run(Report.class, option, "-Dlimber.native=require");
    try {
      for (Future<String> output : starters.invokeAll(Collections.nCopies(80, start))) {
        assertTrue(output.get().contains(Report.RIGHT), output.get());
      }
    } finally {
      starters.shutdown();
    }
    assertEquals(Set.of(), names(folder));
  }

  private void killWhileUnpacking(String option) throws Exception {
    Set<String> before = names(folder);
    Process process =
        new ProcessBuilder(Jvm.command(Report.class, option, "-XX:-UsePerfData")).start();
    while (process.isAlive() && before.containsAll(names(folder))) {
      Thread.onSpinWait();
    }
    process.destroyForcibly().waitFor();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void eachClassLoaderGetsACopyThatGoesWithIt() throws Exception {
    Jvm.run(Reloads.class, "-Djava.io.tmpdir=" + folder, "-Dlimber.native=require");
    assertEquals(Set.of(), names(folder));
  }

  /** Uses a modulus enough for it to get a native copy, and keeps it. */
  static final class StaticModulus {
    static final Modulus MODULUS = Modulus.of(BigInteger.TEN.pow(70).setBit(0));

    static {
      Residue x = MODULUS.residue(BigInteger.TEN);
      for (int i = 0; i < 1000; i++) {
        x = x.multiply(x);
      }
    }
  }

  /** Leaves native memory that is kept for a while, and the thread that will give it back. */
  static final class LargeProduct {
    static final BigInteger SQUARE = Limber.pow(BigInteger.ONE.shiftLeft(1 << 20).setBit(0), 2);
  }

  /** Two siblings at a time. The threads that used them end only after they were unloaded. */
  static final class Reloads {
    public static void main(String[] args) throws Exception {
      List<ExecutorService> threads = new ArrayList<>();
      for (int i = 0; i < 25; i++) {
        threads.add(Executors.newSingleThreadExecutor());
        threads.get(i).submit(Reloads::useSiblings).get();
      }
      for (int collections = 0; mappedCopies() > 0; collections++) {
        assertTrue(collections < 600, "a class loader is still alive");
        System.gc();
        Thread.sleep(50);
      }
      threads.forEach(ExecutorService::shutdown);
      // A thread that gives memory back wakes once a second, and would crash without its library.
      Thread.sleep(1100);
    }

    private static Void useSiblings() throws Exception {
      URL[] path = {location(Limber.class), location(Report.class)};
      try (URLClassLoader one = new URLClassLoader(path, null);
          URLClassLoader other = new URLClassLoader(path, null)) {
        for (ClassLoader loader : List.of(one, other, one)) {
          String report =
              (String) loader.loadClass(Report.class.getName()).getMethod("text").invoke(null);
          assertTrue(report.contains(Report.RIGHT), report);
          Class.forName(StaticModulus.class.getName(), true, loader);
          Class.forName(LargeProduct.class.getName(), true, loader);
        }
        assertTrue(mappedCopies() >= 2);
      }
      return null;
    }

    private static URL location(Class<?> type) {
      return type.getProtectionDomain().getCodeSource().getLocation();
    }

    private static long mappedCopies() throws IOException {
      return Files.readAllLines(Path.of("/proc/self/maps")).stream()
          .filter(line -> line.matches(".* r-xp .*liblimber.*"))
          .count();
    }
  }
}
