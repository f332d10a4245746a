package org.limber.mpj;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import org.limber.Limber;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Canceller;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.LocalRunner;
import org.limber.internal.modular.Powers;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Cancel;
import org.limber.mpj.Message.Dropped;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Outcome;
import org.limber.mpj.Message.Ready;
import org.limber.mpj.Message.Results;
import org.limber.mpj.Message.Work;
import org.limber.mpj.link.Link;
import org.limber.mpj.link.Threads;

/** A worker's time with one coordinator. One thread takes the chunks in order, and answers each. */
final class WorkerSession {
  private static final int TYPICAL_MODULUS_WORDS = 2048 / Integer.SIZE;

  /** How long the end of a session waits for its jobs to stop, and so for its store to be wiped. */
  static final Duration WIPING = Duration.ofSeconds(1);

  private static final long NO_CHUNK = -1;

  private final Link link;
  private final LocalRunner runner;
  private final StoredValues store = new StoredValues();
  private final BlockingQueue<Work> inbox = new LinkedBlockingQueue<>();

  // Guarded by this.
  private final Set<Long> wanted = new HashSet<>();
  private long running = NO_CHUNK;
  private Runnable stopRunning = () -> {};
  private boolean ended;

  WorkerSession(Link link, LocalRunner runner) {
    this.link = link;
    this.runner = runner;
  }

  /**
   * Returns when the coordinator says farewell.
   *
   * @param watch whether the coordinator's silence ends the session
   */
  void work(boolean watch) throws IOException {
    send(
        new Ready(
            ProcessHandle.current().pid(),
            runner.threads(),
            Powers.lanes(TYPICAL_MODULUS_WORDS),
            Limber.status().reason().orElse("")));
    Thread computer = Threads.start("computer", this::computeAll);
    try {
      link.run(this::received, watch);
    } catch (IOException e) {
      throw new IOException("Lost the coordinator at " + link.name() + ": " + e.getMessage(), e);
    } finally {
      end(computer);
      Threads.join(computer, WIPING);
    }
  }

  private synchronized void received(ByteBuffer bytes) throws IOException {
    Message message = Codec.decode(bytes);
    if (message instanceof Work work) {
      wanted.add(work.id());
      inbox.add(work);
    } else if (message instanceof Cancel cancel) {
      wanted.remove(cancel.id());
      if (running == cancel.id()) {
        stopRunning.run();
      }
    } else {
      throw Codec.unexpected();
    }
  }

  private synchronized void end(Thread computer) {
    ended = true;
    stopRunning.run();
    computer.interrupt();
  }

  private synchronized boolean hasEnded() {
    return ended;
  }

  private void computeAll() {
    try {
      while (!hasEnded()) {
        Work work = inbox.take();
        long start = System.nanoTime();
        store.update(work);
        Outcome outcome = compute(work);
        send(new Answer(work.id(), System.nanoTime() - start, outcome));
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      // Otherwise the beats would go on, for a worker that never answers.
      link.abort(Threads.describe(e));
    } finally {
      store.wipeAll();
    }
  }

  private Outcome compute(Work work) {
    try (Canceller self = new Canceller()) {
      begin(work.id(), self);
      return compute(work.kind(), work.jobs());
    } catch (CancellationException e) {
      return new Dropped();
    } catch (JobException e) {
      return new BadJob(e.index(), e.reason());
    } catch (OutOfMemoryError e) {
      return new Fault(true, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      return new Fault(false, e.toString());
    } finally {
      forget(work.id());
    }
  }

  private <J, R> Results compute(Kind<J, R> kind, ByteBuffer jobs) {
    List<R> results = runner.runUntilIdle(Batch.sorted(kind, store.read(kind, jobs)));
    Encoder out = new Encoder(jobs.remaining() / 2);
    results.forEach(result -> kind.writeResult(result, out));
    return new Results(out.bytes());
  }

  /** From now on, a cancellation of this chunk stops this thread. */
  private synchronized void begin(long id, Canceller self) {
    if (ended || !wanted.contains(id)) {
      throw Jobs.cancelled();
    }
    running = id;
    stopRunning = self::cancel;
  }

  private synchronized void forget(long id) {
    wanted.remove(id);
  }

  private void send(Message message) {
    link.send(() -> Codec.encode(message));
  }
}
