package org.limber.mpj.link;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * One end of an MPJ world of two ranks: the coordinator and one worker.
 *
 * <p>MPJ keeps its state in static fields, and closes all its channels when any rank dies. So each
 * worker gets a world of its own, in a class loader of its own, and its death ends only that.
 */
final class World implements Transport {
  static final int COORDINATOR = 0;
  static final int WORKER = 1;
  static final String CLOSED = "the connection was closed";

  /** MPJ sends a message under the switch limit at once, and a longer one on a new thread. */
  private static final String SETTINGS = "#Number of Processes;2;#Protocol Switch Limit;131072";

  /** The frames that MPJ may hold for us before it stops reading, which holds back the sender. */
  private static final int BACKLOG = 16;

  private interface Call<T> {
    T make() throws IOException;
  }

  private final int rank;
  private final Semaphore room = new Semaphore(BACKLOG);
  private volatile @Nullable Mpi mpi;

  // Guarded by this.
  private final Queue<SocketChannel> unclaimed;
  private final List<Closeable> owned;
  private final Set<Thread> inside = new HashSet<>();
  private @Nullable String ending;

  /** Takes over two connections to the peer. MPJ reads from one and writes to the other. */
  World(int rank, SocketChannel in, SocketChannel out) {
    this.rank = rank;
    unclaimed = new ArrayDeque<>(List.of(in, out));
    owned = new ArrayList<>(unclaimed);
  }

  /** Throws if the build had no MPJ Express to put into this jar. */
  static void checkBundled() throws IOException {
    if (World.class.getResource(WorldLoader.BUNDLE) == null) {
      throw new IOException(
          "Clusters were left out of this build of Limber. Set MPJ_HOME to an unpacked MPJ Express 0.44, and build it again");
    }
  }

  /** Opens a file that the build puts beside this package's classes. */
  static InputStream resource(String name) throws IOException {
    InputStream in = World.class.getResourceAsStream(name);
    if (in == null) {
      throw new IOException("This copy of limber-mpj lacks its resource " + name);
    }
    return in;
  }

  /** Starts MPJ, together with the peer. */
  void open() throws IOException {
    String[] arguments = {Integer.toString(rank), SETTINGS, "niodev"};
    try (StepTimer timer =
        new StepTimer(() -> end("MPJ Express did not start " + StepTimer.LATE))) {
      mpi =
          enter(
              () -> {
                WorldLoader loader = new WorldLoader(this);
                loader.shrinkPool();
                return new Mpi(loader, arguments);
              });
      timer.check();
    }
  }

  @Override
  public void send(byte[] frame, int length) throws IOException {
    enter(
        () -> {
          Objects.requireNonNull(mpi).send(1 - rank, frame, length);
          return length;
        });
  }

  @Override
  public int receive(byte[] buffer) throws IOException {
    int length = enter(() -> Objects.requireNonNull(mpi).receive(1 - rank, buffer));
    room.release();
    return length;
  }

  /** There is no {@code MPI.Finalize}: it would wait for a peer that may be dead. */
  @Override
  public void close() {
    end(CLOSED);
  }

  /** Frees every thread that is inside MPJ. Calls then fail with the first reason given. */
  synchronized void end(String reason) {
    if (ending == null) {
      ending = reason;
    }
    owned.forEach(Threads::discard);
    inside.forEach(Thread::interrupt);
  }

  synchronized SocketChannel nextConnection() {
    return unclaimed.remove();
  }

  /** Returns the resource, which is closed when the world ends. */
  synchronized <T extends Closeable> T own(T resource) {
    owned.add(resource);
    if (ending != null) {
      Threads.discard(resource);
    }
    return resource;
  }

  /** Runs MPJ's reading loop. The world lasts no longer than that does. */
  void startReader(Runnable loop) {
    Threads.start(
        "reader",
        () -> {
          try {
            enter(
                () -> {
                  loop.run();
                  throw new IOException("MPJ Express stopped reading");
                });
          } catch (IOException e) {
            end(Threads.describe(e));
          }
        });
  }

  /** Counts a frame that MPJ is about to read, once there is room for it. */
  void awaitRoom() throws InterruptedException {
    room.acquire();
  }

  /** Runs MPJ's code where {@link #end} can interrupt it. Any failure ends the world. */
  private <T> T enter(Call<T> call) throws IOException {
    synchronized (this) {
      if (ending != null) {
        throw new IOException(ending);
      }
      inside.add(Thread.currentThread());
    }
    try {
      return call.make();
    } catch (IOException | RuntimeException | Error e) {
      synchronized (this) {
        end(Threads.describe(e));
        throw new IOException(ending);
      }
    } finally {
      synchronized (this) {
        inside.remove(Thread.currentThread());
        if (ending != null) {
          Thread.interrupted(); // The interrupt was meant for MPJ's code alone.
        }
      }
    }
  }
}
