package org.limber.mpj;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.limber.internal.batch.LocalRunner;
import org.limber.mpj.link.Dialer;
import org.limber.mpj.link.Link;
import org.limber.mpj.link.SharedKey;

/** The other end of {@link Cluster#listen}. The command {@code limber worker} runs it. */
public final class Worker {
  /** The most threads that a worker may have. */
  public static final int MOST_THREADS = 4096;

  private Worker() {}

  /**
   * Joins a coordinator, and runs its jobs in this JVM until it closes its cluster. The worker
   * listens on no port.
   *
   * @param patience how long to try again while nothing listens at the address
   * @param joined hears the coordinator's address once the handshake has passed
   * @throws IOException naming the cause, if the key file is unusable, the coordinator cannot be
   *     reached or refuses this worker, or it later dies or falls silent
   * @throws IllegalArgumentException if threads is not from 1 to {@link #MOST_THREADS}
   */
  public static void serve(
      InetSocketAddress coordinator,
      Path keyFile,
      int threads,
      Duration patience,
      Consumer<String> joined)
      throws IOException, InterruptedException {
    SharedKey key = SharedKey.read(keyFile);
    try (LocalRunner runner = new LocalRunner(checkThreads(threads))) {
      Link link = Dialer.join(coordinator, key, patience);
      joined.accept(link.name());
      new WorkerSession(link, runner).work(true);
    } catch (IOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException(e.getMessage());
      }
      throw e;
    }
  }

  static int checkThreads(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new IllegalArgumentException(
          "A worker needs from 1 to " + MOST_THREADS + " threads, not " + threads);
    }
    return threads;
  }
}
