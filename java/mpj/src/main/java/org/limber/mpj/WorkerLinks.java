package org.limber.mpj;

import static org.limber.mpj.link.Threads.LOG;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.internal.load.NativeMode;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.Ready;
import org.limber.mpj.link.Coordinator;
import org.limber.mpj.link.Link;

/** Connects links to the scheduler, reports on those that fail, and says farewell on the rest. */
final class WorkerLinks implements Coordinator {
  private final Scheduler scheduler;

  // Guarded by this.
  private final Set<Link> links = new HashSet<>();
  private int gone;
  private long scatterNanos;
  private long gatherNanos;
  private boolean closed;

  WorkerLinks(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  @Override
  public void serve(Link link) {
    serve(link, () -> {});
  }

  /** The same, and runs {@code joined} once the worker takes jobs. */
  void serve(Link link, Runnable joined) {
    Peer peer = new Peer(link, joined);
    add(link);
    String reason = "it said farewell";
    try {
      link.run(peer, true);
    } catch (IOException e) {
      reason = String.valueOf(e.getMessage());
    } finally {
      peer.leave(reason);
      remove(link);
    }
  }

  @Override
  public void refused(String caller, String reason) {
    warn("Refused " + caller + ": " + reason);
    scheduler.refused(caller + ": " + reason);
    synchronized (this) {
      gone++;
    }
  }

  /** Returns how many callers have joined or been turned away. It may lag, but is never ahead. */
  int decided() {
    int left;
    synchronized (this) {
      left = gone;
    }
    return left + scheduler.size();
  }

  synchronized Statistics statistics() {
    long scatter = scatterNanos + links.stream().mapToLong(Link::sendingNanos).sum();
    long gather = gatherNanos + links.stream().mapToLong(Link::receivingNanos).sum();
    return scheduler.statistics(Duration.ofNanos(scatter), Duration.ofNanos(gather));
  }

  /** Says farewell to every worker. Losses are not reported from now on. */
  synchronized void close() {
    closed = true;
    links.forEach(Link::finish);
  }

  /** Waits up to this long for the links to end, and then hangs up. */
  synchronized void hangUp(Duration patience) {
    long end = System.nanoTime() + patience.toNanos();
    try {
      while (!links.isEmpty() && end - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    links.forEach(link -> link.abort("the cluster was closed"));
  }

  private synchronized void add(Link link) {
    links.add(link);
    if (closed) {
      link.finish();
    }
  }

  private synchronized void remove(Link link) {
    links.remove(link);
    scatterNanos += link.sendingNanos();
    gatherNanos += link.receivingNanos();
    notifyAll();
  }

  private void warn(String message) {
    synchronized (this) {
      if (closed) {
        return;
      }
    }
    LOG.log(Level.WARNING, message);
  }

  /** The other end of one link, which becomes a worker with its first message. */
  private final class Peer implements Link.Receiver {
    private final Link link;
    private final Runnable joined;

    // Guarded by this. The link's receiving thread can outlive the link by a message.
    private @Nullable RemoteWorker worker;
    private boolean left;

    Peer(Link link, Runnable joined) {
      this.link = link;
      this.joined = joined;
    }

    @Override
    public synchronized void received(ByteBuffer bytes) throws IOException {
      Message message = Codec.decode(bytes);
      if (!left && worker != null && message instanceof Answer answer) {
        scheduler.answered(worker, answer);
      } else if (!left && worker == null && message instanceof Ready ready) {
        admit(ready);
      } else {
        throw Codec.unexpected();
      }
    }

    @Override
    public synchronized void missed() throws IOException {
      if (left || worker == null) {
        throw Codec.unexpected();
      }
      scheduler.answerLost(worker);
    }

    synchronized void leave(String reason) {
      left = true;
      if (worker == null) {
        refused(link.name(), reason);
        return;
      }
      warn("Lost " + worker.name + ": " + reason);
      scheduler.leave(worker, worker.name + ": " + reason, !link.fellSilent());
      synchronized (WorkerLinks.this) {
        gone++;
      }
    }

    private void admit(Ready ready) throws IOException {
      String name = "the worker at " + link.name() + " (process " + ready.pid() + ")";
      if (!ready.fallback().isEmpty() && Limber.status().isNative()) {
        if (NativeMode.requested() == NativeMode.REQUIRE) {
          throw new IOException(
              "limber.native=require, but the worker has no native code: " + ready.fallback());
        }
        warn(
            "Jobs are not protected against timing attacks on "
                + name
                + ", which has no native code: "
                + ready.fallback());
      }
      worker = new RemoteWorker(name, ready, link::send);
      LOG.log(Level.DEBUG, "Admitted " + name);
      scheduler.join(worker);
      joined.run();
    }
  }
}
