package org.limber.mpj;

import static org.limber.mpj.link.Threads.LOG;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.Ready;
import org.limber.mpj.link.Host;
import org.limber.mpj.link.Link;

/** Connects links to the scheduler, reports on those that fail, and says farewell on the rest. */
final class Reception implements Host {
  private final Scheduler scheduler;
  private final LongConsumer onLoss;

  // Guarded by this.
  private final Set<Link> links = new HashSet<>();
  private int gone;
  private long scatterNanos;
  private long gatherNanos;
  private boolean closed;

  /** {@code onLoss} hears the process id of each worker that is given up. */
  Reception(Scheduler scheduler, LongConsumer onLoss) {
    this.scheduler = scheduler;
    this.onLoss = onLoss;
  }

  @Override
  public void serve(Link link) {
    Guest guest = new Guest(link);
    add(link);
    String reason = "it said farewell";
    try {
      link.run(guest::received, true);
    } catch (IOException e) {
      reason = String.valueOf(e.getMessage());
    } finally {
      guest.leave(reason);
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

  /** One link's worker, which becomes a member with its first message. */
  private final class Guest {
    private final Link link;

    // Guarded by this. The link's receiving thread can outlive the link by a message.
    private @Nullable Member member;
    private long pid;
    private boolean left;

    Guest(Link link) {
      this.link = link;
    }

    synchronized void received(ByteBuffer bytes) throws IOException {
      Message message = Codec.decode(bytes);
      if (!left && member != null && message instanceof Answer answer) {
        scheduler.answered(member, answer);
      } else if (!left && member == null && message instanceof Ready ready) {
        admit(ready);
      } else {
        throw Codec.unexpected();
      }
    }

    synchronized void leave(String reason) {
      left = true;
      if (member == null) {
        refused(link.name(), reason);
        return;
      }
      warn("Lost " + member.name + ": " + reason);
      onLoss.accept(pid);
      scheduler.leave(member, member.name + ": " + reason);
      synchronized (Reception.this) {
        gone++;
      }
    }

    private void admit(Ready ready) throws IOException {
      String name = "the worker at " + link.name() + " (process " + ready.pid() + ")";
      if (!ready.fallback().isEmpty() && Limber.status().isNative()) {
        if (System.getProperty("limber.native", "").strip().equalsIgnoreCase("require")) {
          throw new IOException(
              "limber.native=require, but the worker has no native code: " + ready.fallback());
        }
        warn(
            "Jobs are not protected against timing attacks on "
                + name
                + ", which has no native code: "
                + ready.fallback());
      }
      pid = ready.pid();
      member = new Member(name, ready, message -> link.send(() -> Codec.encode(message.get())));
      LOG.log(Level.DEBUG, "Admitted " + name);
      scheduler.join(member);
    }
  }
}
