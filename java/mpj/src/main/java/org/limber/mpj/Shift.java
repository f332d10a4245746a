package org.limber.mpj;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import org.limber.Limber;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.BatchEngine;
import org.limber.internal.modular.Powers;
import org.limber.internal.work.JobException;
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

/**
 * A worker's time with one coordinator. The link's threads unpack the next chunk and pack the last
 * one's results, so the computing thread only computes.
 */
final class Shift {
  private static final int TYPICAL_MODULUS_WORDS = 2048 / Integer.SIZE;

  private final Link link;
  private final BatchEngine engine;
  private final int threads;
  private final BlockingQueue<Work> inbox = new LinkedBlockingQueue<>();
  private final Set<Long> wanted = ConcurrentHashMap.newKeySet();

  Shift(Link link, BatchEngine engine, int threads) {
    this.link = link;
    this.engine = engine;
    this.threads = threads;
  }

  /**
   * Returns when the coordinator says farewell, without waiting for a job that is running.
   *
   * @param watch whether the coordinator's silence ends the shift
   */
  void work(boolean watch) throws IOException {
    send(
        new Ready(
            ProcessHandle.current().pid(),
            threads,
            Powers.lanes(TYPICAL_MODULUS_WORDS),
            Limber.status().reason().orElse("")));
    Thread computer = Threads.start("computer", this::computeAll);
    try {
      link.run(this::received, watch);
    } catch (IOException e) {
      throw new IOException("Lost the coordinator at " + link.name() + ": " + e.getMessage(), e);
    } finally {
      computer.interrupt();
    }
  }

  private void received(ByteBuffer bytes) throws IOException {
    Message message = Codec.decode(bytes);
    if (message instanceof Work work) {
      wanted.add(work.id());
      inbox.add(work);
    } else if (message instanceof Cancel cancel) {
      wanted.remove(cancel.id());
    } else {
      throw Codec.unexpected();
    }
  }

  private void computeAll() {
    try {
      while (true) {
        answer(inbox.take());
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      // Otherwise the beats would go on, for a worker that never answers.
      link.abort(Threads.describe(e));
    }
  }

  private void answer(Work work) {
    long start = System.nanoTime();
    Outcome outcome = compute(work);
    wanted.remove(work.id());
    send(new Answer(work.id(), System.nanoTime() - start, outcome));
  }

  private Outcome compute(Work work) {
    try {
      checkWanted(work);
      Batch batch =
          Batch.of(work.kind(), work.parameter(), work.operands().toArray(new BigInteger[0]));
      BigInteger[] results =
          engine.run(
              batch,
              (done, total) -> {
                if (done < total) {
                  checkWanted(work);
                }
              });
      return new Results(Arrays.asList(results));
    } catch (CancellationException e) {
      return new Dropped();
    } catch (JobException e) {
      return new BadJob(e.index(), e.reason());
    } catch (OutOfMemoryError e) {
      return new Fault(true, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      return new Fault(false, e.toString());
    }
  }

  private void checkWanted(Work work) {
    if (!wanted.contains(work.id())) {
      throw new CancellationException();
    }
  }

  private void send(Message message) {
    link.send(() -> Codec.encode(message));
  }
}
