package org.limber.mpj;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.limber.Engine;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Kind;
import org.limber.internal.work.Jobs;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Cancel;
import org.limber.mpj.Message.Dropped;
import org.limber.mpj.Message.Results;

/**
 * Decides which worker runs which chunk. It never waits for the network.
 *
 * <p>Each worker holds two chunks, so the next is there when one is done. A worker with nothing to
 * do takes over a chunk that waits at another, or repeats one that is overdue. So a slow or frozen
 * worker delays a call by a few chunks' time, long before its silence is noticed.
 */
final class Scheduler {
  private static final int DEPTH = 2;

  /** How often a caller looks for overdue chunks, and the least by which one is overdue. */
  private static final long PATROL_MILLIS = 20;

  private static final long UNTIL_NOTIFIED = 0;

  private final long vacancyNanos;

  // Guarded by this.
  private final List<Member> members = new ArrayList<>();
  private final Deque<Call> calls = new ArrayDeque<>();
  private long vacantSince = System.nanoTime();
  private String lastLoss = "";
  private String lastRefusal = "";
  private boolean closed;
  private long chunks;
  private long resent;
  private long computeNanos;

  /** A call fails once it has had no worker for this long. */
  Scheduler(Duration vacancy) {
    vacancyNanos = TimeUnit.NANOSECONDS.convert(vacancy);
  }

  BigInteger[] run(Batch batch, Engine.Progress progress) {
    checkOpen();
    Jobs.checkInterrupt();
    Call call = new Call(batch);
    begin(call);
    try {
      for (int reported = 0; reported < batch.size(); ) {
        reported = awaitMoreThan(call, reported);
        progress.report(reported, batch.size());
      }
      return call.results;
    } finally {
      end(call);
    }
  }

  synchronized void join(Member member) {
    members.add(member);
    feedAll();
    notifyAll();
  }

  /** Gives a lost worker's chunks to the others. */
  synchronized void leave(Member member, String loss) {
    members.remove(member);
    vacantSince = System.nanoTime();
    lastLoss = " The last to go was " + loss + ".";
    member.held.forEach(Scheduler::release);
    member.held.clear();
    feedAll();
    notifyAll();
  }

  /** Remembers a caller that was turned away, which may explain why there is no worker. */
  synchronized void refused(String refusal) {
    lastRefusal = " The last to be refused was " + refusal + ".";
  }

  /** Takes a worker's answer, or throws if that does not fit the chunk that is due. */
  synchronized void answered(Member member, Answer answer) throws IOException {
    Lease lease = member.held.peek();
    if (lease == null || !fits(answer, lease)) {
      throw Codec.unexpected();
    }
    member.held.remove();
    Chunk chunk = lease.chunk();
    computeNanos += answer.nanos();
    member.answered(chunk, answer.nanos(), answer.outcome() instanceof Results);
    if (!chunk.settled && !(answer.outcome() instanceof Dropped)) {
      chunk.call.settle(chunk, answer.outcome(), member.name);
      chunk.leases.remove(lease);
      List.copyOf(chunk.leases).forEach(Scheduler::cancel);
    }
    notifyAll();
    for (int depth = 1; depth <= DEPTH; depth++) {
      feed(member, depth);
    }
  }

  synchronized int size() {
    return members.size();
  }

  /** Returns whether there are this many workers, after waiting up to this long for them. */
  synchronized boolean awaitSize(int size, Duration patience) {
    long start = System.nanoTime();
    while (members.size() < size) {
      checkOpen();
      if (System.nanoTime() - start >= TimeUnit.NANOSECONDS.convert(patience)) {
        return false;
      }
      pause(PATROL_MILLIS);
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

  private synchronized void begin(Call call) {
    calls.add(call);
    Kind kind = call.batch.kind();
    members.sort(Comparator.comparingDouble(member -> -member.speed(kind)));
    feedAll();
  }

  private synchronized void end(Call call) {
    calls.remove(call);
    for (Member member : members) {
      member.held.stream().filter(lease -> lease.chunk().call == call).forEach(Scheduler::cancel);
    }
  }

  private synchronized int awaitMoreThan(Call call, int reported) {
    Jobs.checkInterrupt();
    while (call.done() == reported) {
      checkOpen();
      long now = System.nanoTime();
      if (members.isEmpty() && Math.min(now - vacantSince, now - call.startedAt) >= vacancyNanos) {
        String waited =
            vacancyNanos == 0
                ? ""
                : ", and none joined within " + TimeUnit.NANOSECONDS.toMillis(vacancyNanos) + " ms";
        throw new ClusterException(
            "The cluster has no worker" + waited + "." + lastLoss + lastRefusal);
      }
      feedAll();
      // While every worker is busy, only an answer or a change of members gives cause to wake.
      boolean busy = !members.isEmpty() && members.stream().noneMatch(each -> each.held.isEmpty());
      pause(busy ? UNTIL_NOTIFIED : PATROL_MILLIS);
    }
    return call.done();
  }

  @SuppressWarnings("WaitNotInLoop") // The callers loop.
  private synchronized void pause(long millis) {
    try {
      wait(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Jobs.interrupted();
    }
  }

  /** Every worker gets one chunk before any gets a second. */
  private void feedAll() {
    for (int depth = 1; depth <= DEPTH; depth++) {
      for (Member member : members) {
        feed(member, depth);
      }
    }
  }

  /** Gives a worker one chunk, if it holds fewer than this many. */
  private void feed(Member member, int depth) {
    if (member.held.size() >= depth || calls.isEmpty()) {
      return;
    }
    Chunk chunk = nextChunk(member);
    if (chunk == null && member.held.isEmpty()) {
      chunk = chunkOfAnother(member);
    }
    if (chunk != null) {
      lend(chunk, member);
    }
  }

  /** The calls take turns, so a small one does not wait for the end of a large one. */
  private @Nullable Chunk nextChunk(Member member) {
    for (int i = 0; i < calls.size(); i++) {
      Call call = calls.remove();
      calls.add(call);
      double speed = 0;
      long threads = 0;
      for (Member each : members) {
        speed += each.speed(call.batch.kind());
        threads += each.threads();
      }
      Chunk chunk = call.next(member, speed, threads);
      if (chunk != null) {
        return chunk;
      }
    }
    return null;
  }

  private @Nullable Chunk chunkOfAnother(Member idle) {
    long now = System.nanoTime();
    Chunk overdue = null;
    for (Member member : members) {
      for (Lease lease : member.held) {
        Chunk chunk = lease.chunk();
        if (!chunk.leases.contains(lease)) {
          continue;
        }
        if (!lease.equals(member.held.peek())) {
          cancel(lease);
          return chunk;
        }
        // Each repeat doubles the wait, since the job may just be longer than it looks.
        double expected = idle.expectedNanos(chunk) + PATROL_MILLIS * 1e6 / 2;
        if (member.busyNanos(now) > Math.scalb(expected, chunk.leases.size())) {
          overdue = chunk;
        }
      }
    }
    return overdue;
  }

  private void lend(Chunk chunk, Member member) {
    long id = chunks++;
    resent += chunk.sent ? 1 : 0;
    chunk.sent = true;
    Lease lease = new Lease(id, chunk, member, System.nanoTime());
    chunk.leases.add(lease);
    member.held.add(lease);
    member.send(() -> chunk.toWork(id));
  }

  private static void cancel(Lease lease) {
    if (lease.chunk().leases.remove(lease)) {
      lease.holder().send(() -> new Cancel(lease.id()));
    }
  }

  private static void release(Lease lease) {
    Chunk chunk = lease.chunk();
    if (chunk.leases.remove(lease) && chunk.leases.isEmpty()) {
      chunk.call.takeBack(chunk);
    }
  }

  private static boolean fits(Answer answer, Lease lease) {
    int jobs = lease.chunk().jobs.length;
    return answer.id() == lease.id()
        && !(answer.outcome() instanceof Results results && results.values().size() != jobs)
        && !(answer.outcome() instanceof BadJob bad && bad.index() >= jobs)
        && !(answer.outcome() instanceof Dropped && lease.chunk().leases.contains(lease));
  }
}
