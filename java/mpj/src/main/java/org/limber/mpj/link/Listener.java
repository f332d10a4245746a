package org.limber.mpj.link;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Exchanger;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.limber.mpj.link.Handshake.Session;

/**
 * The one port on which a coordinator listens.
 *
 * <p>MPJ needs a connection for each direction, so a worker calls twice and shakes hands on both.
 * Its two tickets differ only in the bit {@link #UPWARD}. The pair then becomes a {@link World}.
 */
public final class Listener {
  /** Marks the connection that runs from the worker to the coordinator. */
  static final long UPWARD = 1;

  /** Beyond this many, the oldest caller is dropped, so that idle ones cannot keep workers out. */
  static final int MOST_UNPROVEN = 256;

  private static final long ACCEPT_PAUSE_NANOS = 100_000_000;

  private final ServerSocketChannel socket;
  private final InetSocketAddress address;
  private final SharedKey key;
  private final Duration silence;
  private final Coordinator coordinator;
  private final Map<Long, Exchanger<Connection>> pairs = new ConcurrentHashMap<>();
  private final CompletableFuture<@Nullable Void> stopped = new CompletableFuture<>();

  /** The callers that have proved nothing yet, oldest first. Guarded by this. */
  private final Set<Connection> unproven = new LinkedHashSet<>();

  private Listener(
      ServerSocketChannel socket, SharedKey key, Duration silence, Coordinator coordinator)
      throws IOException {
    this.socket = socket;
    this.key = key;
    this.silence = silence;
    this.coordinator = coordinator;
    address = (InetSocketAddress) socket.getLocalAddress();
  }

  /** Listens on exactly this address, and brings each worker to the coordinator. */
  public static Listener open(
      InetSocketAddress address, SharedKey key, Duration silence, Coordinator coordinator)
      throws IOException {
    World.checkBundled();
    String refusal = "Cannot listen on " + Connection.name(address) + ": ";
    if (address.isUnresolved()) {
      throw new IOException(refusal + "the host is unknown");
    }
    Handshake.prepare();
    // A socket of both families would take 0.0.0.0 to mean every IPv6 address too.
    ServerSocketChannel socket =
        address.getAddress() instanceof Inet4Address
            ? ServerSocketChannel.open(StandardProtocolFamily.INET)
            : ServerSocketChannel.open();
    try {
      Listener listener =
          new Listener(socket.bind(address, MOST_UNPROVEN), key, silence, coordinator);
      Threads.start("listener", listener::acceptAll);
      return listener;
    } catch (IOException e) {
      socket.close();
      throw new IOException(refusal + Threads.describe(e), e);
    }
  }

  /** Returns the address, with the port that the system chose if it was asked to. */
  public InetSocketAddress address() {
    return address;
  }

  /** Stops listening, and frees the port. Links that exist go on. */
  public void close() {
    synchronized (this) {
      Threads.discard(socket);
      unproven.forEach(Connection::close);
    }
    stopped.join(); // The system keeps the port while a thread is inside accept.
  }

  private void acceptAll() {
    try {
      while (socket.isOpen()) {
        accept();
      }
    } finally {
      stopped.complete(null);
    }
  }

  private void accept() {
    try {
      Connection caller = new Connection(socket.accept());
      remember(caller);
      Threads.start("link", () -> answer(caller));
    } catch (IOException e) {
      if (socket.isOpen()) {
        // The process may be out of descriptors for a while.
        Threads.LOG.log(Level.WARNING, "Could not accept a caller: " + Threads.describe(e));
        LockSupport.parkNanos(ACCEPT_PAUSE_NANOS);
      }
    }
  }

  private synchronized void remember(Connection caller) {
    unproven.add(caller);
    if (!socket.isOpen()) {
      caller.close();
    } else if (unproven.size() > MOST_UNPROVEN) {
      Connection oldest = unproven.iterator().next();
      forget(oldest);
      oldest.close();
    }
  }

  private synchronized void forget(Connection caller) {
    unproven.remove(caller);
  }

  private void answer(Connection caller) {
    String name =
        Connection.name((InetSocketAddress) caller.channel().socket().getRemoteSocketAddress());
    try {
      Session session = shakeHands(caller);
      Connection other = awaitOther(caller, session.ticket());
      if ((session.ticket() & UPWARD) == 0) {
        World world = new World(World.COORDINATOR, other.channel(), caller.channel());
        world.open();
        coordinator.serve(new Link(name, world, session));
      }
    } catch (IOException e) {
      if (socket.isOpen()) {
        coordinator.refused(name, Threads.describe(e));
      }
      caller.close();
    }
  }

  private Session shakeHands(Connection caller) throws IOException {
    StepTimer timer = new StepTimer(caller::close);
    try (timer) {
      return Handshake.asCoordinator(caller, key, silence);
    } catch (IOException e) {
      timer.check();
      throw caller.channel().isOpen() ? e : new IOException("too many callers were waiting");
    } finally {
      forget(caller);
    }
  }

  private Connection awaitOther(Connection caller, long ticket) throws IOException {
    long pair = ticket | UPWARD;
    try {
      return pairs
          .computeIfAbsent(pair, unused -> new Exchanger<>())
          .exchange(caller, StepTimer.SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException | InterruptedException e) {
      throw new IOException("its second connection did not come " + StepTimer.LATE);
    } finally {
      pairs.remove(pair);
    }
  }
}
