package org.limber.mpj;

import java.io.IOException;
import java.math.BigInteger;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.internal.batch.BatchEngine;
import org.limber.internal.batch.kind.GcdKind;
import org.limber.internal.batch.kind.ModPowKind;
import org.limber.internal.batch.kind.PrimeTestKind;
import org.limber.mpj.link.Listener;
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
 *   <li>{@link ClusterException} if no worker is left (see {@link Deadlines}), or if two workers
 *       die on the same jobs;
 *   <li>{@link IllegalArgumentException} if one job's operands take more than 64 MiB, before any
 *       work starts;
 *   <li>{@link IllegalStateException} if another thread closes the cluster meanwhile.
 * </ul>
 */
@SuppressWarnings("exports") // The superclass has no member that a user could call.
public final class Cluster extends BatchEngine implements Engine {
  /** The most workers that {@link #launch} starts. */
  public static final int MOST_LAUNCHED = 256;

  private final Duration silence;
  private final Scheduler scheduler;
  private final WorkerLinks links;
  private final Launcher launcher;
  private volatile @Nullable Listener listener;

  Cluster(Duration silence, Scheduler scheduler) {
    super(scheduler);
    boolean unused = Limber.status().isNative(); // Refuses bad settings, as Engine.local does.
    this.silence = silence;
    this.scheduler = scheduler;
    links = new WorkerLinks(scheduler);
    launcher = new Launcher(scheduler, links, silence);
  }

  /** As {@link #launch(int, int, Deadlines)}, with the default deadlines. */
  public static Cluster launch(int workers, int threadsEach) {
    return launch(workers, threadsEach, Deadlines.DEFAULT);
  }

  /**
   * Starts worker JVMs as child processes, and returns when all have joined. They run this JVM's
   * {@code java} with its {@code limber.*} settings, and end when the cluster closes or this JVM
   * does. One that is lost is replaced, up to three times. A port of the loopback address is open
   * only while a worker starts.
   *
   * @throws IllegalArgumentException if workers is not from 1 to {@link #MOST_LAUNCHED}, or
   *     threadsEach not from 1 to {@link Worker#MOST_THREADS}
   * @throws ClusterException if a worker cannot start; none is left running
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public static Cluster launch(int workers, int threadsEach, Deadlines deadlines) {
    if (workers < 1 || workers > MOST_LAUNCHED) {
      throw new IllegalArgumentException(
          "A cluster launches from 1 to " + MOST_LAUNCHED + " workers, not " + workers);
    }
    Worker.checkThreads(threadsEach);
    Cluster cluster = new Cluster(deadlines.silence(), new Scheduler(Duration.ZERO, workers));
    boolean started = false;
    try {
      cluster.launcher.launch(workers, threadsEach);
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
      Cluster cluster = new Cluster(deadlines.silence(), new Scheduler(deadlines.vacancy(), 0));
      cluster.listener =
          Listener.open(address, SharedKey.read(keyFile), deadlines.silence(), cluster.links);
      return cluster;
    } catch (IOException e) {
      throw new ClusterException(e);
    }
  }

  /** Returns where workers can join, if this cluster came from {@link #listen}. */
  public Optional<InetSocketAddress> address() {
    return Optional.ofNullable(listener).map(Listener::address);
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
   * @throws IllegalStateException if the cluster is closed
   */
  public boolean awaitWorkers(int workers, Duration patience) {
    return scheduler.awaitSize(workers, patience);
  }

  /** Returns the counts and times of all calls so far. */
  public Statistics statistics() {
    return links.statistics();
  }

  @Override
  public List<BigInteger> modPowAll(List<ModPow> jobs, Progress progress) {
    return scheduler.run(ModPowKind.batch(jobs), progress::report);
  }

  @Override
  public List<BigInteger> gcdAll(
      List<? extends BigInteger> a, List<? extends BigInteger> b, Progress progress) {
    return scheduler.run(GcdKind.batch(a, b), progress::report);
  }

  @Override
  public List<Boolean> isProbablePrimeAll(
      List<? extends BigInteger> candidates, int certainty, Progress progress) {
    return scheduler.run(PrimeTestKind.batch(candidates, certainty), progress::report);
  }

  /** Ends the workers. One that does not answer delays this by at most the limit on silence. */
  @Override
  public void close() {
    // A cancelled call leaves its thread interrupted, and the workers must still hear the farewell.
    boolean interrupted = Thread.interrupted();
    scheduler.close();
    launcher.stopReplacing();
    Optional.ofNullable(listener).ifPresent(Listener::close);
    links.close();
    // A launched worker can be killed, so one that is frozen gets little time.
    links.hangUp(launcher.isUsed() ? WorkerSession.WIPING : silence);
    launcher.awaitEnd();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  WorkerLinks links() {
    return links;
  }
}
