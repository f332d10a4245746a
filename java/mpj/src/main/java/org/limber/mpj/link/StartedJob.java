package org.limber.mpj.link;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * This rank's part in a job that {@code mpjrun} started, on that installation's own MPJ Express.
 *
 * <p>Nothing can free a thread that waits inside that MPJ. So every call runs on a daemon thread,
 * which can be left behind. MPJ's own threads inherit that, and in multicore mode these threads
 * inherit the thread group by which MPJ knows the rank.
 */
public final class StartedJob {
  private static final String MULTICORE = "smpdev";
  private static final String HYBRID = "hybdev";
  private static final List<String> DEVICES =
      List.of(MULTICORE, HYBRID, "niodev", "mxdev", "native");

  /** How many arguments mpjrun puts before the program's own. The third names the device. */
  private static final int ARGUMENTS = 3;

  private static final int HYBRID_ARGUMENTS = 8;

  /** Allows for ranks that start one after another. */
  private static final Duration START = Duration.ofMinutes(5);

  private final String[] arguments;
  private final SharedKey key;
  private final Mpi mpi;

  /**
   * Calls {@code MPI.Init}, unless the arguments or the key are at fault.
   *
   * @param arguments those that mpjrun gave to the main method
   */
  public StartedJob(String[] arguments, @Nullable Path keyFile) throws IOException {
    if (arguments.length < ARGUMENTS || !DEVICES.contains(arguments[2])) {
      throw new IOException(
          "These arguments did not come from mpjrun: start the program with it, and pass on all that main receives");
    }
    if (keyFile == null && !arguments[2].equals(MULTICORE)) {
      throw new IOException(
          "A job on the device " + arguments[2] + " crosses the network, so it needs a key file");
    }
    this.arguments = arguments.clone();
    key = keyFile == null ? SharedKey.withinOneJvm() : SharedKey.read(keyFile);
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    mpi = within(START, "MPI.Init", () -> new Mpi(loader, this.arguments));
  }

  /** Returns the arguments that the user gave to the program. */
  public List<String> ownArguments() {
    int first = arguments[2].equals(HYBRID) ? HYBRID_ARGUMENTS : ARGUMENTS;
    return List.of(arguments).subList(first, arguments.length);
  }

  /** Returns whether this is rank 0. */
  public boolean isCoordinator() throws IOException {
    return mpi.rank() == 0;
  }

  /** Returns the number of ranks besides rank 0. */
  public int workers() throws IOException {
    return mpi.size() - 1;
  }

  /** On rank 0: brings one other rank to the coordinator, on a new thread. */
  public void admit(int rank, Duration silence, Coordinator coordinator) {
    Peer peer = new Peer(rank);
    Threads.start(
        "link",
        () -> {
          try {
            coordinator.serve(peer.link(() -> Handshake.asCoordinator(peer, key, silence)));
          } catch (IOException e) {
            coordinator.refused(peer.name(), Threads.describe(e));
          }
        });
  }

  /** On any other rank: returns the link to rank 0. */
  public Link join() throws IOException {
    Peer peer = new Peer(0);
    return peer.link(() -> Handshake.asWorker(peer, key, 0));
  }

  /** Calls {@code MPI.Finalize}, which waits up to this long for every rank to do the same. */
  public void finish(Duration patience) throws IOException {
    within(
        patience,
        "MPI.Finalize",
        () -> {
          mpi.finish();
          return mpi;
        });
  }

  private static <T> T within(Duration limit, String step, Callable<T> call) throws IOException {
    FutureTask<T> task = new FutureTask<>(call);
    Threads.start("rank", task);
    try {
      return task.get(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      throw new IOException(Threads.describe(e));
    } catch (TimeoutException e) {
      throw new IOException(step + " did not end within " + limit.toMillis() + " ms");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("the thread was interrupted in " + step);
    }
  }

  /** Another rank. Here even the handshake goes through MPJ. */
  private final class Peer implements Transport, Handshake.Wire {
    private final int rank;

    Peer(int rank) {
      this.rank = rank;
    }

    String name() {
      return "rank " + rank;
    }

    Link link(Callable<Handshake.Session> handshake) throws IOException {
      return new Link(
          name(), this, within(Duration.ofSeconds(StepTimer.SECONDS), "the handshake", handshake));
    }

    @Override
    public void send(byte[] frame, int length) throws IOException {
      mpi.send(rank, frame, length);
    }

    @Override
    public void send(byte[] bytes) throws IOException {
      send(bytes, bytes.length);
    }

    @Override
    public int receive(byte[] buffer) throws IOException {
      return mpi.receive(rank, buffer);
    }

    @Override
    public byte[] receive(int length) throws IOException {
      byte[] buffer = new byte[FRAME_BYTES];
      if (receive(buffer) != length) {
        throw new IOException("the other side does not follow Limber's handshake");
      }
      return Arrays.copyOf(buffer, length);
    }

    /** The channels belong to the whole job. */
    @Override
    public void close() {}
  }
}
