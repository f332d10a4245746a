package org.limber.mpj.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.mpj.Fixtures.JOBS;
import static org.limber.mpj.Fixtures.PATIENCE;
import static org.limber.mpj.Fixtures.POWERS;
import static org.limber.mpj.Fixtures.assertMentions;
import static org.limber.mpj.Fixtures.serve;

import java.io.IOException;
import java.math.BigInteger;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.ModPow;
import org.limber.mpj.Cluster;
import org.limber.mpj.Deadlines;
import org.limber.mpj.Fixtures;
import org.limber.mpj.Sockets;
import org.limber.mpj.Warnings;
import org.limber.testing.NeedsMpj;

/** What a listening cluster shows to its network, and what it takes from there. */
@NeedsMpj
class NetworkTest {
  @RegisterExtension final Warnings warnings = new Warnings();
  private final List<Connection> callers = new ArrayList<>();
  private Path key;
  private Cluster cluster;
  private InetSocketAddress address;

  @BeforeEach
  void listen(@TempDir Path folder) throws IOException {
    key = Fixtures.keyFile(folder, 1);
    cluster = Cluster.listen(Fixtures.LOOPBACK, key, new Deadlines(PATIENCE, PATIENCE));
    address = cluster.address().orElseThrow();
  }

  @AfterEach
  void close() {
    cluster.close();
    callers.forEach(Connection::close);
  }

  @Test
  void strayCallersAreNamedAndKeepNoWorkerOut() throws Exception {
    call().send("GET / HTTP/1.1\r\n\r\n".getBytes(ISO_8859_1));
    warnings.await("the other side is not a Limber worker");

    Connection older = call();
    older.send(Handshake.MAGIC);
    older.send(Arrays.copyOf("0.0.9\n\033".getBytes(ISO_8859_1), Handshake.VERSION_BYTES));
    warnings.await("the other side runs Limber 0.0.9 and this side runs ");

    for (int i = 0; i <= Listener.MOST_UNPROVEN; i++) {
      call();
    }
    warnings.await("too many callers were waiting");
    serve(address, key);
    assertEquals(POWERS.subList(0, 20), cluster.modPowAll(JOBS.subList(0, 20)));
  }

  @Test
  void aWorkerSaysWhenItReachedSomethingElse() throws Exception {
    try (ServerSocket other = new ServerSocket(0, 1, address.getAddress())) {
      Future<?> worker = serve((InetSocketAddress) other.getLocalSocketAddress(), key);
      try (var socket = other.accept()) {
        socket.getOutputStream().write("220 mail is ready\r\n".getBytes(ISO_8859_1));
        assertMentions(
            "not a Limber coordinator", assertThrows(ExecutionException.class, worker::get));
      }
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void mpjOpensNoPortWhileItStartsAndSurvivesAPeerThatLeavesThen() throws Exception {
    Connection down = call();
    Handshake.asWorker(down, SharedKey.read(key), 0);
    Connection up = call();
    Handshake.asWorker(up, SharedKey.read(key), Listener.UPWARD);
    down.receive(1); // MPI.Init has greeted us, and closes its listeners only after our answer.
    assertEquals(
        Set.of(Sockets.loopback(address.getPort())), Sockets.listening(ProcessHandle.current()));
    up.close();
    warnings.await(World.CLOSED);
  }

  @Test
  void aRecordingShowsNoNumberAndCannotBeReplayed() throws Exception {
    Random random = new Random(1);
    ModPow job =
        new ModPow(
            new BigInteger(512, random), new BigInteger(512, random), new BigInteger(512, random));
    try (Relay relay = new Relay(address)) {
      serve(relay.address(), key);
      BigInteger power = cluster.modPowAll(List.of(job)).get(0);
      assertEquals(job.base().modPow(job.exponent(), job.modulus()), power);
      String seen =
          String.join(
              "", relay.recordings.stream().map(each -> each.toString(ISO_8859_1)).toList());
      assertTrue(seen.contains("limber cluster"));
      for (BigInteger secret : List.of(job.base(), job.exponent(), job.modulus(), power)) {
        assertFalse(seen.contains(new String(secret.toByteArray(), 20, 8, ISO_8859_1)));
      }
      call().send(relay.recordings.get(0).toByteArray());
      warnings.await("different keys");
      assertEquals(1, cluster.workers());
    }
  }

  /**
   * MPJ's header has its type at 0 and its two sizes at 24 and 28. The sealed frame starts at 89.
   */
  @Timeout(300)
  @ParameterizedTest
  @CsvSource({
    "0, not a message of MPJ Express",
    "24, too long",
    "28, holds Java objects",
    "90, 'changed, replayed or forged'"
  })
  void damageOnTheWayCostsOnlyThatWorker(int at, String cause) throws Exception {
    try (Relay relay = new Relay(address)) {
      Future<?> victim = serve(relay.address(), key);
      assertTrue(cluster.awaitWorkers(1, PATIENCE));
      relay.damage = bytes -> bytes[at] ^= 0x40;
      Future<List<BigInteger>> call =
          Fixtures.inBackground(() -> cluster.modPowAll(JOBS.subList(0, 20)));
      warnings.await(cause);
      assertMentions("Lost the coordinator", assertThrows(ExecutionException.class, victim::get));
      serve(address, key);
      assertEquals(POWERS.subList(0, 20), call.get());
    }
  }

  private Connection call() throws IOException {
    Connection connection = new Connection(SocketChannel.open(address));
    callers.add(connection);
    return connection;
  }
}
