package org.limber.cli;

import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.mpj.Cluster;
import org.limber.testing.NeedsMpj;

class WorkerCommandTest {
  private final StringWriter output = new StringWriter();
  private Path key;

  @BeforeEach
  void makeKey(@TempDir Path folder) throws IOException {
    key = Files.writeString(folder.resolve("key"), "c0ffee42".repeat(8));
  }

  @Test
  @NeedsMpj
  void servesUntilTheClusterClosesAndFailsOnceItIsGone() {
    String address;
    CompletableFuture<Integer> status;
    try (Cluster cluster = Cluster.listen(new InetSocketAddress("127.0.0.1", 0), key)) {
      address = "127.0.0.1:" + cluster.address().orElseThrow().getPort();
      status = CompletableFuture.supplyAsync(() -> run(address, "--threads=2"));
      assertEquals(List.of(TWO), cluster.gcdAll(List.of(TEN), List.of(TWO)));
    }
    assertEquals(0, status.join());
    assertEquals(1, run(address, "--wait=0"));
    assertLinesMatch(
        Stream.of(
            "Joined " + address + " \\(threads: 2, back end: \\w+\\)",
            "The cluster was closed",
            "limber: Could not join the coordinator at " + address + ": .+"),
        output.toString().lines());
  }

  @Test
  void namesABadKeyFile() throws IOException {
    Files.writeString(key, "hunter22");
    assertEquals(1, run("127.0.0.1:1", "--wait=0"));
    assertTrue(output.toString().contains("a key needs 32"), output::toString);
  }

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1, --wait=0, is not HOST:PORT",
    "127.0.0.1:0, --wait=0, is not HOST:PORT",
    "127.0.0.1:65536, --wait=0, is not HOST:PORT",
    "::1:7400, --wait=0, is not HOST:PORT",
    "tcp://127.0.0.1:7400, --wait=0, is not HOST:PORT",
    "127.0.0.1:1, --threads=0, --threads must be",
    "127.0.0.1:1, --wait=-1, --wait must not"
  })
  void refusesBadArguments(String address, String option, String message) {
    assertEquals(2, run(address, option));
    assertTrue(output.toString().contains(message), output::toString);
  }

  private int run(String address, String option) {
    PrintWriter writer = new PrintWriter(output);
    return Main.commandLine()
        .setOut(writer)
        .setErr(writer)
        .execute("worker", address, "--key-file", key.toString(), option);
  }
}
