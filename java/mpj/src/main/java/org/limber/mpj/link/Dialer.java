package org.limber.mpj.link;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.limber.mpj.link.Handshake.Session;

/** The worker's side of joining. {@link Listener} describes the steps. */
public final class Dialer {
  private static final long RETRY_MILLIS = 250;
  private static final int CONNECT_MILLIS = 5_000;

  private Dialer() {}

  /**
   * Returns a link to the coordinator.
   *
   * @param patience how long to try again while nothing listens at the address
   */
  public static Link join(InetSocketAddress address, SharedKey key, Duration patience)
      throws IOException, InterruptedException {
    World.checkBundled();
    String name = Connection.name(address);
    try {
      Handshake.prepare();
      Connection in = awaitListener(address, patience);
      try {
        return join(in, key, name);
      } catch (IOException e) {
        in.close();
        throw e;
      }
    } catch (IOException e) {
      throw new IOException(
          "Could not join the coordinator at " + name + ": " + Threads.describe(e), e);
    }
  }

  private static Link join(Connection in, SharedKey key, String name) throws IOException {
    long ticket = ByteBuffer.wrap(SharedKey.randomBytes()).getLong() & ~Listener.UPWARD;
    Session session = shakeHands(in, key, ticket);
    Connection out = connect((InetSocketAddress) in.channel().getRemoteAddress());
    shakeHands(out, key, ticket | Listener.UPWARD);
    World world = new World(World.WORKER, in.channel(), out.channel());
    world.open();
    return new Link(name, world, session);
  }

  private static Session shakeHands(Connection connection, SharedKey key, long ticket)
      throws IOException {
    StepTimer timer = new StepTimer(connection::close);
    try (timer) {
      return Handshake.asWorker(connection, key, ticket);
    } catch (IOException e) {
      connection.close();
      timer.check();
      throw e;
    }
  }

  private static Connection awaitListener(InetSocketAddress address, Duration patience)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    while (true) {
      try {
        // The coordinator's name may come into being only when its machine does.
        return connect(
            address.isUnresolved()
                ? new InetSocketAddress(address.getHostString(), address.getPort())
                : address);
      } catch (IOException e) {
        if (System.nanoTime() - start >= TimeUnit.NANOSECONDS.convert(patience)) {
          throw e;
        }
        Thread.sleep(RETRY_MILLIS);
      }
    }
  }

  private static Connection connect(InetSocketAddress address) throws IOException {
    if (address.isUnresolved()) {
      throw new UnknownHostException("the host is unknown");
    }
    Connection connection = new Connection(SocketChannel.open());
    try {
      connection.channel().socket().connect(address, CONNECT_MILLIS);
      return connection;
    } catch (IOException e) {
      connection.close();
      throw e;
    }
  }
}
