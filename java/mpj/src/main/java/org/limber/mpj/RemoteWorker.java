package org.limber.mpj;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.limber.internal.batch.Kind;
import org.limber.mpj.Message.Ready;

/** A worker as its coordinator knows it. The {@link Scheduler}'s lock guards it. */
final class RemoteWorker {
  /** The guess for a thread that has not been timed, in cycles a nanosecond. */
  private static final double FIRST_SPEED = 2;

  /** The weight that earlier chunks keep at each new one. */
  private static final double MEMORY = 0.5;

  /** Weighted sums over the chunks so far. */
  private record Pace(double cycles, double nanos) {}

  final String name;

  /** The chunks that it has not answered, cancelled ones included. It is computing the first. */
  final Deque<Lease> held = new ArrayDeque<>();

  /** Only the suppliers that are given to {@link #send} may use it. */
  final SentValues values = new SentValues();

  private final Ready ready;
  private final Consumer<Supplier<byte[]>> post;
  private final Map<Kind<?, ?>, Pace> paces = new HashMap<>();
  private long answeredAt = System.nanoTime();

  /** {@code post} queues a message for the worker, and returns at once. */
  RemoteWorker(String name, Ready ready, Consumer<Supplier<byte[]>> post) {
    this.name = name;
    this.ready = ready;
    this.post = post;
  }

  void send(Supplier<byte[]> message) {
    post.accept(message);
  }

  int threads() {
    return ready.threads();
  }

  /** Returns how many powers one of its threads computes at once. */
  int lanes() {
    return ready.lanes();
  }

  /** Returns whether all that it does is to repeat another worker's chunk. */
  boolean onlyRepeats() {
    return held.size() == 1 && held.element().isRepeat();
  }

  /** Returns the estimated cycles that it has lately done in a nanosecond. */
  double speed(Kind<?, ?> kind) {
    Pace pace = paces.get(kind);
    return pace == null ? FIRST_SPEED * ready.threads() : pace.cycles / pace.nanos;
  }

  /** Returns how long it should take over a chunk. */
  double expectedNanos(Chunk chunk) {
    return load(chunk) / speed(chunk.call.batch.kind());
  }

  /** Returns how long it has been computing the first chunk that it holds. */
  long busyNanos(long now) {
    return Math.min(now - held.element().sentAt(), now - answeredAt);
  }

  /** Notes an answer. An unfinished chunk shows only that the worker is no faster than that. */
  void answered(Chunk chunk, long nanos, boolean finished) {
    answeredAt = System.nanoTime();
    Kind<?, ?> kind = chunk.call.batch.kind();
    if (finished || nanos > expectedNanos(chunk)) {
      paces.merge(
          kind,
          new Pace(load(chunk), nanos + 1.0),
          (old, fresh) ->
              new Pace(old.cycles * MEMORY + fresh.cycles, old.nanos * MEMORY + fresh.nanos));
    }
  }

  /** Returns a chunk's cycles, with those of the threads that it leaves idle. */
  private double load(Chunk chunk) {
    return chunk.cycles * Math.max(1, (double) ready.threads() / chunk.jobs.length);
  }
}
