package org.limber.mpj;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Reporter;
import org.limber.internal.batch.Runner;
import org.limber.internal.batch.Task;
import org.limber.internal.work.Jobs;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Dropped;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Outcome;
import org.limber.mpj.Message.Results;
import org.limber.mpj.Message.Work;

/**
 * Decides which worker runs which chunk. It never waits for the network.
 *
 * <p>Each worker holds two chunks, so the next is there when one is done. A worker with nothing to
 * do takes over a chunk that waits at another, or repeats one that is overdue. So a slow or frozen
 * worker delays a call by a few chunks' time, long before its silence is noticed. A chunk may only
 * be longer than it looks, so one worker at most repeats it, and stops as soon as there is new
 * work.
 */
final class Scheduler implements Runner {
  /** See {@link Chunk#isQuarantined}. */
  static final long QUARANTINE_NANOS = 250_000_000;

  private static final int DEPTH = 2;

  /** Long enough to hide a round trip behind the chunk before, and short enough to redo. */
  private static final double LONGEST_NANOS = 200e6;

  /** A shorter chunk would cost a good part of its time to send. */
  private static final double SHORTEST_NANOS = 4e6;

  /** How often a caller looks for overdue chunks, and the least by which one is overdue. */
  private static final long PATROL_MILLIS = 20;

  private static final Fault NO_ROOM =
      new Fault(true, "Java heap space: the jobs or the results of a batch do not fit");

  private final Headroom headroom = new Headroom();

  // Guarded by this.
  private final Roster roster;
  private final List<Call<?, ?>> calls = new ArrayList<>();
  private boolean closed;
  private long chunks;
  private long resent;
  private long computeNanos;

  /** The arguments are those of {@link Roster}. */
  Scheduler(Duration vacancy, int launched) {
    roster = new Roster(vacancy, launched);
  }

  @Override
  public <J, R> Task<R> start(Batch<J, R> batch) {
    checkOpen();
    Jobs.checkInterrupt();
    Call<J, R> call = new Call<>(batch);
    begin(call);
    return new Task<>() {
      @Override
      public List<R> await(Reporter reporter) {
        try {
          for (int reported = 0; reported < batch.count(); ) {
            reported = awaitMoreThan(call, reported);
            reporter.report(reported, batch.count());
          }
          synchronized (Scheduler.this) {
            return call.results();
          }
        } finally {
          end(call);
        }
      }

      @Override
      public void cancel() {
        end(call);
      }
    };
  }

  @Override
  public synchronized int threads() {
    return Math.max(roster.threads(), 1);
  }

  synchronized void join(RemoteWorker worker) {
    roster.add(worker);
    feedAll();
    notifyAll();
  }

  /**
   * Gives a lost worker's chunks to the others.
   *
   * @param died whether it ended, and did not only fall silent
   */
  synchronized void leave(RemoteWorker worker, String loss, boolean died) {
    roster.remove(worker, loss);
    Lease running = worker.held.peek();
    if (died && running != null && running.isWanted()) {
      blame(running.chunk(), loss);
    }
    for (Lease lease : worker.held) {
      Chunk chunk = lease.chunk();
      if (chunk.leases.remove(lease) && chunk.leases.isEmpty()) {
        chunk.call.takeBack(chunk);
      }
    }
    worker.held.clear();
    feedAll();
    notifyAll();
  }

  /** See {@link Roster#refused}. */
  synchronized void refused(String refusal) {
    roster.refused(refusal);
  }

  /** See {@link Roster#retire}. */
  synchronized void retire(String reason) {
    roster.retire(reason);
  }

  /** Takes a worker's answer, or throws if that does not fit the chunk that is due. */
  void answered(RemoteWorker worker, Answer answer) throws IOException {
    Lease lease = due(worker);
    if (answer.id() != lease.id()) {
      throw Codec.unexpected();
    }
    Runnable store;
    try {
      store = isWanted(lease) ? read(lease, answer.outcome()) : null;
    } catch (OutOfMemoryError e) {
      overflowed(lease);
      store = null;
    }
    conclude(lease, answer, store);
  }

  /** Takes note that a worker's answer was too long for this JVM's heap. */
  void answerLost(RemoteWorker worker) throws IOException {
    Lease lease = due(worker);
    overflowed(lease);
    conclude(lease, new Answer(lease.id(), 0, new Dropped()), null);
  }

  synchronized int size() {
    return roster.workers().size();
  }

  /** Returns whether there are this many workers, after waiting up to this long for them. */
  synchronized boolean awaitSize(int size, Duration patience) {
    long start = System.nanoTime();
    while (size() < size) {
      checkOpen();
      if (System.nanoTime() - start >= TimeUnit.NANOSECONDS.convert(patience)) {
        return false;
      }
      pause();
    }
    return true;
  }

  synchronized Statistics statistics(Duration scatter, Duration gather) {
    return new Statistics(chunks, resent, scatter, Duration.ofNanos(computeNanos), gather);
  }

  /** Fails the calls that are running, and all later ones. */
  synchronized void close() {
    closed = true;
    calls.clear();
    notifyAll();
  }

  private synchronized void checkOpen() {
    if (closed) {
      throw new IllegalStateException("The engine is closed");
    }
  }

  private synchronized void begin(Call<?, ?> call) {
    calls.add(call);
    roster.sortFastestFirst(call.batch.kind());
    feedAll();
  }

  private synchronized void end(Call<?, ?> call) {
    calls.remove(call);
    call.end();
    for (RemoteWorker worker : roster.workers()) {
      for (Lease lease : worker.held) {
        if (lease.chunk().call == call) {
          lease.cancel();
        }
      }
    }
    notifyAll();
  }

  private synchronized int awaitMoreThan(Call<?, ?> call, int reported) {
    Jobs.checkInterrupt();
    while (call.progress() == reported) {
      checkOpen();
      roster.checkVacancy(call.startedAt);
      feedAll();
      pause();
    }
    return call.progress();
  }

  @SuppressWarnings("WaitNotInLoop") // The callers loop.
  private synchronized void pause() {
    try {
      wait(PATROL_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Jobs.interrupted();
    }
  }

  private synchronized Lease due(RemoteWorker worker) throws IOException {
    if (worker.held.isEmpty()) {
      throw Codec.unexpected();
    }
    return worker.held.element();
  }

  private synchronized boolean isWanted(Lease lease) {
    return lease.isWanted();
  }

  /** Reads an outcome without the lock, and returns the step that gives it to its call. */
  private Runnable read(Lease lease, Outcome outcome) throws IOException {
    Chunk chunk = lease.chunk();
    if (outcome instanceof Results results) {
      return chunk.call.decode(chunk, results, headroom);
    }
    if (outcome instanceof BadJob bad && bad.index() < chunk.jobs.length) {
      return () -> chunk.call.noteBadJob(chunk.jobs[bad.index()], bad.reason());
    }
    if (outcome instanceof Fault fault) {
      String description = fault.description() + " (in " + lease.holder().name + ")";
      return () -> chunk.call.fail(new Fault(fault.outOfMemory(), description));
    }
    throw Codec.unexpected();
  }

  private synchronized void conclude(Lease lease, Answer answer, @Nullable Runnable store) {
    RemoteWorker worker = lease.holder();
    Chunk chunk = lease.chunk();
    worker.held.remove();
    computeNanos += answer.nanos();
    worker.answered(chunk, answer.nanos(), answer.outcome() instanceof Results);
    chunk.leases.remove(lease);
    if (store != null && !chunk.settled) {
      store.run();
      chunk.call.settle(chunk);
      List.copyOf(chunk.leases).forEach(Lease::cancel);
    }
    notifyAll();
    for (int depth = 1; depth <= DEPTH; depth++) {
      feed(worker, depth);
    }
  }

  /** This JVM's heap is at fault, so the call fails and the worker stays. */
  private synchronized void overflowed(Lease lease) {
    lease.chunk().call.fail(NO_ROOM);
    lease.chunk().leases.remove(lease);
    notifyAll();
  }

  /** Without this, a job that crashes its JVM would go from worker to worker and end them all. */
  private static void blame(Chunk chunk, String loss) {
    long now = System.nanoTime();
    if (chunk.victim != null && !chunk.isQuarantined(now)) {
      chunk.call.fail(
          new Fault(false, "Two workers died on the same jobs: " + chunk.victim + "; " + loss));
    }
    chunk.victim = loss;
    chunk.victimDiedAt = now;
  }

  /** Every worker gets one chunk before any gets a second. */
  private void feedAll() {
    for (int depth = 1; depth <= DEPTH; depth++) {
      for (RemoteWorker worker : roster.workers()) {
        feed(worker, depth);
      }
    }
  }

  /** Gives a worker one chunk, if it holds fewer than this many. */
  private void feed(RemoteWorker worker, int depth) {
    if (worker.held.size() >= depth || calls.isEmpty()) {
      return;
    }
    Chunk chunk = nextChunk(worker);
    if (chunk == null && (worker.held.isEmpty() || worker.onlyRepeats())) {
      chunk = queuedChunk();
    }
    if (chunk == null && worker.held.isEmpty()) {
      chunk = overdueChunk(worker);
    }
    if (chunk != null) {
      if (worker.onlyRepeats()) {
        worker.held.element().cancel();
      }
      lend(chunk, worker);
    }
  }

  /**
   * A chunk is half of the worker's share of what is left, so chunks shrink towards the end and the
   * workers finish together. Calling threads take turns, so a small call does not wait for the end
   * of a large one.
   */
  private @Nullable Chunk nextChunk(RemoteWorker worker) {
    calls.removeIf(Call::isOver); // A stream that is dropped unclosed never awaits its calls.
    double backlog = 0;
    for (Call<?, ?> call : calls) {
      backlog += call.uncutCycles() / roster.speed(call.batch.kind());
    }
    double nanos = Math.max(SHORTEST_NANOS, Math.min(backlog / 2, LONGEST_NANOS));
    for (Call<?, ?> call : calls) {
      Chunk chunk = call.next(worker, nanos, roster.threads());
      if (chunk != null) {
        // The calls of this thread go to the back, and keep their order.
        calls.sort(Comparator.comparing(each -> each.starter == call.starter));
        return chunk;
      }
    }
    return null;
  }

  /** Takes a chunk away from a worker that has not begun it. */
  private @Nullable Chunk queuedChunk() {
    for (RemoteWorker worker : roster.workers()) {
      if (worker.held.size() > 1 && worker.held.getLast().isWanted()) {
        worker.held.getLast().cancel();
        return worker.held.getLast().chunk();
      }
    }
    return null;
  }

  private @Nullable Chunk overdueChunk(RemoteWorker idle) {
    long now = System.nanoTime();
    for (RemoteWorker worker : roster.workers()) {
      Lease lease = worker.held.peek();
      if (lease == null || !lease.isWanted() || lease.chunk().leases.size() > 1) {
        continue;
      }
      Chunk chunk = lease.chunk();
      // Each repeat that had to stop doubles the wait for the next.
      double expected = 2 * idle.expectedNanos(chunk) + PATROL_MILLIS * 1e6;
      if (worker.busyNanos(now) > Math.scalb(expected, chunk.repeats)
          && !chunk.isQuarantined(now)) {
        chunk.repeats++;
        return chunk;
      }
    }
    return null;
  }

  private void lend(Chunk chunk, RemoteWorker worker) {
    Lease lease = new Lease(chunks++, chunk, worker, System.nanoTime());
    resent += chunk.sent ? 1 : 0;
    chunk.sent = true;
    chunk.leases.add(lease);
    worker.held.add(lease);
    worker.send(() -> encode(lease));
  }

  /** Runs on the link's sending thread. Every lease needs an answer, so it always sends a chunk. */
  private byte[] encode(Lease lease) {
    Call<?, ?> call = lease.chunk().call;
    try {
      return call.encode(lease.id(), lease.chunk(), lease.holder().values);
    } catch (OutOfMemoryError e) {
      overflowed(lease);
      return Codec.encode(
          new Work(lease.id(), call.batch.kind(), List.of(), List.of(), ByteBuffer.allocate(0)));
    }
  }
}
