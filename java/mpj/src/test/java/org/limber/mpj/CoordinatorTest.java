package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.limber.mpj.Fixtures.assertMentions;

import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.ModPow;
import org.limber.testing.Jvm;
import org.limber.testing.NeedsMpj;

/** Coordinators in JVMs of their own, which end, die or freeze. */
@NeedsMpj
class CoordinatorTest {
  private static final String NATIVE = "--enable-native-access=ALL-UNNAMED";

  @TempDir Path folder;

  /** Runs a million jobs, and ends without closing its cluster. */
  static final class Careless {
    public static void main(String[] args) {
      BigInteger modulus = ONE.shiftLeft(255).add(ONE);
      BigInteger base = modulus.shiftRight(1);
      List<ModPow> jobs =
          new AbstractList<>() {
            @Override
            public ModPow get(int index) {
              return new ModPow(base, index % 3 == 0 ? ONE : TWO, modulus);
            }

            @Override
            public int size() {
              return 1_000_000;
            }
          };
      List<BigInteger> results = Cluster.launch(2, 1).modPowAll(jobs);
      System.out.print(results.stream().filter(base::equals).count());
    }
  }

  /** Launches a worker and listens for another, and then obeys lines of input. */
  static final class Host {
    public static void main(String[] args) throws IOException {
      Deadlines deadlines = new Deadlines(Duration.ofMillis(1_500), Duration.ofMinutes(1));
      Cluster listening =
          Cluster.listen(
              new InetSocketAddress("127.0.0.1", 0), Path.of(System.getProperty("key")), deadlines);
      System.out.println(listening.address().orElseThrow().getPort());
      Cluster launched = Cluster.launch(1, 1, deadlines);
      System.out.println(listening.gcdAll(List.of(TWO), List.of(TWO)));
      System.in.read();
      System.out.println(launched.gcdAll(List.of(ONE), List.of(TWO)));
      launched.modPowAll(List.of(new ModPow(TWO, ONE.shiftLeft(50_000_000), ONE.setBit(16_000))));
    }
  }

  /** Asks for more results than its heap holds, many small ones and then one huge one. */
  static final class Greedy {
    public static void main(String[] args) {
      BigInteger modulus = ONE.shiftLeft(8191).add(ONE);
      ModPow job = new ModPow(modulus.shiftRight(1), ONE, modulus);
      try (Cluster cluster = Cluster.launch(2, 1)) {
        List<ProcessHandle> workers = ProcessHandle.current().children().toList();
        for (int round = 0; round < 3; round++) {
          List<ModPow> jobs =
              round < 2
                  ? Collections.nCopies(60_000, job)
                  : List.of(new ModPow(ONE.negate(), ONE, ONE.shiftLeft(100_000_000)));
          try {
            System.out.print(cluster.modPowAll(jobs).size());
          } catch (OutOfMemoryError e) {
            System.out.print("full ");
          }
          System.out.print(cluster.gcdAll(List.of(TWO), List.of(TWO)) + " ");
        }
        System.out.print(workers.stream().filter(ProcessHandle::isAlive).count());
      }
    }
  }

  /** Soft references that are not in use go at once here, as they do late in a long batch. */
  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
  void resultsThatOverflowTheHeapFailOnlyTheirCall(String collector) throws Exception {
    assertEquals(
        "full [2] full [2] full [2] 2",
        Jvm.run(
            Greedy.class,
            NATIVE,
            "-Xmx32m",
            "-XX:TieredStopAtLevel=4",
            "-XX:SoftRefLRUPolicyMSPerMB=0",
            collector));
  }

  /** The results take 88 MB, and the lists of jobs and operands 40 MB at their peak. */
  @Test
  void aGoodRunPrintsNothingNeedsLittleMemoryAndLetsTheJvmEnd() throws Exception {
    Path log = folder.resolve("application.log");
    Path settings =
        Files.writeString(
            folder.resolve("log4j.properties"),
            "log4j.rootLogger=ALL, F\nlog4j.appender.F=org.apache.log4j.FileAppender\nlog4j.appender.F.File="
                + log);
    ProcessBuilder builder =
        new ProcessBuilder(
            Jvm.command(
                Careless.class,
                NATIVE,
                "-Xmx150m",
                "-XX:+UseG1GC",
                "-XX:MaxDirectMemorySize=16m",
                "-XX:TieredStopAtLevel=4",
                "-Dlog4j.configuration=" + settings.toUri()));
    builder.environment().put("MPJ_HOME", folder.toString());
    Files.writeString(
        Files.createDirectory(folder.resolve("conf")).resolve("mpjexpress.conf"),
        "mpjexpress.mpi.loglevel=DEBUG");
    assertEquals("333334", Jvm.run(builder));
    assertFalse(Files.exists(log));
    assertFalse(Files.exists(folder.resolve("logs")));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void remoteWorkersLeaveAFrozenCoordinatorAndLaunchedOnesADeadOne() throws Exception {
    Path key = Fixtures.keyFile(folder, 1);
    Process host =
        new ProcessBuilder(Jvm.command(Host.class, NATIVE, "-Dkey=" + key))
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader output = host.inputReader()) {
      Future<?> remote =
          Fixtures.serve(
              new InetSocketAddress("127.0.0.1", Integer.parseInt(output.readLine())), key);
      assertEquals("[2]", output.readLine());
      ProcessHandle launched = Fixtures.workersOf(host.toHandle()).get(0);

      Fixtures.signal("STOP", host.toHandle());
      assertMentions("silent for 1500 ms", assertThrows(ExecutionException.class, remote::get));
      Thread.sleep(300);
      Fixtures.signal("CONT", host.toHandle());
      host.getOutputStream().close();
      assertEquals("[1]", output.readLine());

      Thread.sleep(200); // By now the worker is most likely inside a job of hours.
      host.destroyForcibly();
      // Where nothing reaps orphans, a dead process stays in the table, but has no program.
      Fixtures.await("the launched worker ends", () -> launched.info().command().isEmpty());
    } finally {
      host.destroyForcibly();
    }
  }

  @Test
  void mpjrunsModeRefusesToStartWithoutItsArgumentsOrAKey() {
    Mpjrun.Program<RuntimeException> program =
        (cluster, arguments) -> {
          throw new AssertionError();
        };
    assertMentions(
        "did not come from mpjrun",
        assertThrows(
            ClusterException.class, () -> Mpjrun.of(new String[] {"a", "b", "c"}).run(program)));
    for (String device : List.of("niodev", "hybdev", "mxdev", "native")) {
      Mpjrun job = Mpjrun.of(new String[] {"0", "", device});
      assertMentions(
          "needs a key file", assertThrows(ClusterException.class, () -> job.run(program)));
      assertMentions(
          "does not exist",
          assertThrows(
              ClusterException.class, () -> job.keyFile(folder.resolve("none")).run(program)));
    }
  }
}
