package org.limber.mpj;

import static org.limber.mpj.link.Threads.LOG;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.internal.batch.LocalRunner;
import org.limber.mpj.link.Link;
import org.limber.mpj.link.StartedJob;

/**
 * A cluster inside a job that {@code mpjrun} started. Rank 0 runs the program, and the other ranks
 * serve its engine. Membership is fixed, and a dead rank ends the job.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Mpjrun.of(args).keyFile(Path.of("cluster.key")).run((cluster, ownArguments) -> ...);
 * }
 * }</pre>
 *
 * <p>It calls {@code MPI.Init} and {@code MPI.Finalize} itself. Instances are immutable.
 */
public final class Mpjrun {
  private static final Duration JOIN_STEP = Duration.ofMillis(20);

  /** What rank 0 runs. */
  @FunctionalInterface
  public interface Program<E extends Exception> {
    /** The arguments are the user's, without those that mpjrun adds. */
    void run(Cluster cluster, List<String> arguments) throws E;
  }

  private final String[] arguments;
  private final @Nullable Path keyFile;
  private final int threads;
  private final Deadlines deadlines;

  private Mpjrun(String[] arguments, @Nullable Path keyFile, int threads, Deadlines deadlines) {
    this.arguments = arguments;
    this.keyFile = keyFile;
    this.threads = threads;
    this.deadlines = deadlines;
  }

  /** Takes all that the main method received. Each rank has one thread unless told otherwise. */
  public static Mpjrun of(String[] arguments) {
    return new Mpjrun(arguments.clone(), null, 1, Deadlines.DEFAULT);
  }

  /** Names the key file that every rank reads. Only multicore mode runs without one. */
  public Mpjrun keyFile(Path file) {
    return new Mpjrun(arguments, file, threads, deadlines);
  }

  /**
   * Sets the threads of each serving rank.
   *
   * @throws IllegalArgumentException if count is not from 1 to {@link Worker#MOST_THREADS}
   */
  public Mpjrun threadsEach(int count) {
    return new Mpjrun(arguments, keyFile, Worker.checkThreads(count), deadlines);
  }

  /** Sets the deadlines. */
  public Mpjrun deadlines(Deadlines limits) {
    return new Mpjrun(arguments, keyFile, threads, limits);
  }

  /**
   * Runs the program on rank 0, and serves it on the other ranks. On every rank it returns when the
   * program has ended.
   *
   * @throws ClusterException if the arguments are not mpjrun's, a key file is needed or unusable,
   *     the job has only one rank, or this rank was refused or lost rank 0
   */
  public <E extends Exception> void run(Program<E> program) throws E {
    StartedJob job;
    int workers;
    try {
      job = new StartedJob(arguments, keyFile);
      workers = job.workers();
      if (!job.isCoordinator()) {
        serve(job);
        return;
      }
    } catch (IOException e) {
      throw new ClusterException(e);
    }
    try (Cluster cluster = new Cluster(deadlines.silence(), new Scheduler(Duration.ZERO, 0))) {
      admit(job, workers, cluster);
      program.run(cluster, job.ownArguments());
    } finally {
      finish(job, deadlines.silence());
    }
  }

  private void admit(StartedJob job, int workers, Cluster cluster) {
    if (workers == 0) {
      throw new ClusterException("Rank 0 only coordinates, so the job needs mpjrun -np 2 or more");
    }
    for (int rank = 1; rank <= workers; rank++) {
      job.admit(rank, deadlines.silence(), cluster.links());
    }
    // Each rank joins or is refused by the deadlines of its handshake and its link.
    boolean all = false;
    while (!all && cluster.links().decided() < workers) {
      all = cluster.awaitWorkers(workers, JOIN_STEP);
    }
  }

  private void serve(StartedJob job) throws IOException {
    try (LocalRunner runner = new LocalRunner(threads)) {
      new WorkerSession(join(job), runner).work(true);
    }
    finish(job, deadlines.silence());
  }

  private static Link join(StartedJob job) throws IOException {
    try {
      return job.join();
    } catch (IOException e) {
      // If this rank left now, MPJ would end the job for the others too.
      finish(job, ChronoUnit.FOREVER.getDuration());
      throw new IOException("Could not join rank 0: " + e.getMessage(), e);
    }
  }

  /** The work is over, so a failure here must not replace its result or its exception. */
  private static void finish(StartedJob job, Duration patience) {
    try {
      job.finish(patience);
    } catch (IOException e) {
      LOG.log(Level.WARNING, "The job did not end in order: " + e.getMessage());
    }
  }
}
