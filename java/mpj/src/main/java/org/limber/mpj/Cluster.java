package org.limber.mpj;

import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.BatchEngine;
import org.limber.mpj.link.Door;
import org.limber.mpj.link.SharedKey;

/**
 * An engine whose jobs run in other JVMs. MPJ Express carries them, sealed with AES-GCM.
 *
 * <p>{@link #launch} starts workers on this machine, {@link #listen} takes workers from any
 * machine, and {@link Mpjrun} uses the ranks of a job that {@code mpjrun} started.
 *
 * <p>Results and exceptions are those of {@link Engine#local}. The jobs of a worker that is killed,
 * frozen or cut off run elsewhere. A call also throws:
 *
 * <ul>
 *   <li>{@link ClusterException} if no worker is left; see {@link Deadlines};
 *   <li>{@link IllegalArgumentException} if one job's operands take more than 64 MiB, before any
 *       work starts;
 *   <li>{@link IllegalStateException} if another thread closes the cluster meanwhile.
 * </ul>
 */
public final class Cluster implements Engine {
  /** The most workers that {@link #launch} starts. */
  public static final int MOST_LAUNCHED = 256;

  /** How long a launch waits for each next worker. */
  private static final Duration START = Duration.ofMinutes(1);

  private static final Duration START_STEP = Duration.ofMillis(20);

  private final Children children = new Children();
  private final Deadlines deadlines;
  private final Scheduler scheduler;
  private final Reception reception;
  private final Engine calls;
  private volatile @Nullable Door door;

  Cluster(Deadlines deadlines) {
    boolean unused = Limber.status().isNative(); // Refuses bad settings, as Engine.local does.
    this.deadlines = deadlines;
    scheduler = new Scheduler(deadlines.vacancy());
    reception = new Reception(scheduler, children::kill);
    calls =
        new BatchEngine() {
          @Override
          public BigInteger[] run(Batch batch, Progress progress) {
            return scheduler.run(batch, progress);
          }

          @Override
          public void close() {
            scheduler.close();
          }
        };
  }

  /** As {@link #launch(int, int, Deadlines)}, with the default deadlines. */
  public static Cluster launch(int workers, int threadsEach) {
    return launch(workers, threadsEach, Deadlines.DEFAULT);
  }

  /**
   * Starts worker JVMs as child processes, and returns when all have joined. They run this JVM's
   * {@code java} with its {@code limber.*} settings, and end when the cluster closes or this JVM
   * does. One port of the loopback address is open until they have joined.
   *
   * @throws IllegalArgumentException if workers is not from 1 to {@link #MOST_LAUNCHED}, or
   *     threadsEach not from 1 to {@link Worker#MOST_THREADS}
   * @throws ClusterException if a worker cannot start; none is left running
   */
  public static Cluster launch(int workers, int threadsEach, Deadlines deadlines) {
    if (workers < 1 || workers > MOST_LAUNCHED) {
      throw new IllegalArgumentException(
          "A cluster launches from 1 to " + MOST_LAUNCHED + " workers, not " + workers);
    }
    Worker.checkThreads(threadsEach);
    Cluster cluster = new Cluster(new Deadlines(deadlines.silence(), Duration.ZERO));
    boolean started = false;
    try {
      cluster.startChildren(workers, threadsEach);
      started = true;
      return cluster;
    } catch (IOException e) {
      throw new ClusterException(e);
    } finally {
      if (!started) {
        cluster.close();
      }
    }
  }

  /** As {@link #listen(InetSocketAddress, Path, Deadlines)}, with the default deadlines. */
  public static Cluster listen(InetSocketAddress address, Path keyFile) {
    return listen(address, keyFile, Deadlines.DEFAULT);
  }

  /**
   * Listens for workers, and returns at once. Each runs {@code limber worker} or {@link
   * Worker#serve} with a copy of the key file, and may join or leave at any time.
   *
   * @param address the only address and port that are bound; port 0 takes any free one
   * @param keyFile at least 32 random bytes as hex or Base64, as from {@code openssl rand -hex 32}
   * @throws ClusterException if the key file is unusable or the address cannot be bound
   */
  public static Cluster listen(InetSocketAddress address, Path keyFile, Deadlines deadlines) {
    try {
      Cluster cluster = new Cluster(deadlines);
      cluster.door =
          Door.open(address, SharedKey.read(keyFile), deadlines.silence(), cluster.reception);
      return cluster;
    } catch (IOException e) {
      throw new ClusterException(e);
    }
  }

  /** Returns where workers can join, if this cluster came from {@link #listen}. */
  public Optional<InetSocketAddress> address() {
    return Optional.ofNullable(door).map(Door::address);
  }

  /** Returns the number of workers now. */
  public int workers() {
    return scheduler.size();
  }

  /**
   * Waits up to this long for at least this many workers, and returns whether they are there. Calls
   * need not wait for that: they start with the first worker, and use the others as they come.
   *
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public boolean awaitWorkers(int workers, Duration patience) {
    return scheduler.awaitSize(workers, patience);
  }

  /** Returns the counts and times of all calls so far. */
  public Statistics statistics() {
    return reception.statistics();
  }

  @Override
  public List<BigInteger> modPowAll(List<ModPow> jobs, Progress progress) {
    return calls.modPowAll(jobs, progress);
  }

  @Override
  public List<BigInteger> gcdAll(
      List<? extends BigInteger> a, List<? extends BigInteger> b, Progress progress) {
    return calls.gcdAll(a, b, progress);
  }

  @Override
  public List<Boolean> isProbablePrimeAll(
      List<? extends BigInteger> candidates, int certainty, Progress progress) {
    return calls.isProbablePrimeAll(candidates, certainty, progress);
  }

  /** Ends the workers. One that does not answer delays this by at most the limit on silence. */
  @Override
  public void close() {
    calls.close();
    Optional.ofNullable(door).ifPresent(Door::close);
    reception.close();
    children.close();
    reception.hangUp(deadlines.silence());
  }

  Reception reception() {
    return reception;
  }

  private void startChildren(int workers, int threads) throws IOException {
    SharedKey key = SharedKey.random();
    InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    Door entrance = Door.open(loopback, key, deadlines.silence(), reception);
    try {
      for (int i = 0; i < workers; i++) {
        children.start(entrance.address(), key, threads);
      }
      for (int next = 1; next <= workers; next++) {
        // Counted in steps, so that a pause of this JVM does not use up the time.
        for (long steps = START.dividedBy(START_STEP); !awaitWorkers(next, START_STEP); steps--) {
          children.checkAlive();
          if (steps == 0) {
            throw new IOException(
                "Only "
                    + workers()
                    + " of "
                    + workers
                    + " workers started, and then none for "
                    + START.toSeconds()
                    + " s");
          }
        }
      }
    } finally {
      entrance.close();
    }
  }
}
