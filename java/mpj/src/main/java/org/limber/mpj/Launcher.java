package org.limber.mpj;

import static org.limber.mpj.link.Threads.LOG;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.limber.internal.work.Jobs;
import org.limber.mpj.link.Coordinator;
import org.limber.mpj.link.Link;
import org.limber.mpj.link.Listener;
import org.limber.mpj.link.SharedKey;
import org.limber.mpj.link.Threads;

/**
 * Keeps worker JVMs running on this machine. Each has a place, whose thread starts it and replaces
 * it when it is lost. A loopback port is open only while a worker starts, with a key for that one.
 */
final class Launcher {
  /** How often the worker of one place is replaced. */
  static final int REPLACEMENTS = 3;

  /** How long one worker may take to start. */
  private static final Duration START = Duration.ofMinutes(2);

  private static final Duration START_STEP = Duration.ofMillis(20);

  private final Scheduler scheduler;
  private final WorkerLinks links;
  private final Duration silence;

  /** JVMs that start all at once would starve each other past the limits of the handshake. */
  private final Semaphore starting = new Semaphore(Runtime.getRuntime().availableProcessors());

  private final List<Thread> places = new CopyOnWriteArrayList<>();
  private volatile boolean closed;

  Launcher(Scheduler scheduler, WorkerLinks links, Duration silence) {
    this.scheduler = scheduler;
    this.links = links;
    this.silence = silence;
  }

  /** Returns when this many workers have joined, or throws for the first that could not. */
  void launch(int workers, int threads) throws IOException {
    BlockingQueue<Optional<String>> failures = new LinkedBlockingQueue<>();
    for (int i = 0; i < workers; i++) {
      places.add(Threads.start("launcher", () -> keepPlace(threads, failures::add)));
    }
    try {
      for (int i = 0; i < workers; i++) {
        Optional<String> failure = failures.take();
        if (failure.isPresent()) {
          throw new IOException(failure.get());
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Jobs.interrupted();
    }
  }

  boolean isUsed() {
    return !places.isEmpty();
  }

  /** Starts no more workers. Call it before their links are closed. */
  void stopReplacing() {
    closed = true;
  }

  /** Waits for the workers to end, once their links have. */
  void awaitEnd() {
    places.forEach(place -> Threads.join(place, START));
  }

  /**
   * Calls {@code started} once: with nothing if the first worker joins, or else with the reason.
   */
  private void keepPlace(int threads, Consumer<Optional<String>> started) {
    try {
      new Child().run(threads, () -> started.accept(Optional.empty()));
    } catch (IOException | RuntimeException | Error e) {
      started.accept(Optional.of(failedStart(e)));
      return;
    }
    String lastFailure = "";
    for (int i = 0; i < REPLACEMENTS && !closed; i++) {
      try {
        new Child().run(threads, () -> {});
        lastFailure = "";
      } catch (IOException | RuntimeException | Error e) {
        lastFailure = " " + failedStart(e);
        if (!closed) {
          LOG.log(Level.WARNING, failedStart(e));
        }
      }
    }
    scheduler.retire("A worker is replaced at most " + REPLACEMENTS + " times." + lastFailure);
  }

  private static String failedStart(Throwable cause) {
    return "A worker could not start: " + Threads.describe(cause);
  }

  /** One worker process, from its start to its end. */
  private final class Child implements Coordinator {
    private final CountDownLatch joined = new CountDownLatch(1);
    private final CountDownLatch left = new CountDownLatch(1);
    private volatile String refusal = "";

    /** Throws if the worker does not join. */
    void run(int threads, Runnable onJoin) throws IOException {
      try {
        WorkerProcess process = start(threads);
        try {
          onJoin.run();
          left.await();
        } finally {
          // After a farewell it wipes its store and ends.
          process.end(closed ? WorkerSession.WIPING : Duration.ZERO);
        }
      } catch (InterruptedException e) {
        throw new IOException("the thread was interrupted", e);
      }
    }

    @Override
    public void serve(Link link) {
      try {
        links.serve(link, joined::countDown);
      } finally {
        left.countDown();
      }
    }

    @Override
    public void refused(String caller, String reason) {
      refusal = " The cluster refused it: " + reason + ".";
      links.refused(caller, reason);
    }

    private WorkerProcess start(int threads) throws IOException, InterruptedException {
      starting.acquire();
      try {
        checkOpen();
        SharedKey key = SharedKey.random();
        InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        Listener listener = Listener.open(loopback, key, silence, this);
        try {
          return awaitJoin(new WorkerProcess(listener.address(), key, threads));
        } finally {
          listener.close();
        }
      } finally {
        starting.release();
      }
    }

    private WorkerProcess awaitJoin(WorkerProcess process)
        throws IOException, InterruptedException {
      try {
        // Counted in steps, so that a pause of this JVM does not use up the time.
        long steps = START.dividedBy(START_STEP);
        while (!joined.await(START_STEP.toNanos(), TimeUnit.NANOSECONDS)) {
          checkOpen();
          if (process.death.isDone()) {
            throw new IOException(process.death.join() + refusal);
          }
          if (steps-- == 0) {
            throw new IOException(
                "it did not join within " + START.toSeconds() + " s. Is this machine overloaded?");
          }
        }
        return process;
      } catch (IOException | InterruptedException e) {
        process.end(Duration.ZERO);
        throw e;
      }
    }

    private void checkOpen() throws IOException {
      if (closed) {
        throw new IOException("the cluster was closed");
      }
    }
  }
}
