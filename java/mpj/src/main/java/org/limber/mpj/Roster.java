package org.limber.mpj;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.limber.internal.batch.Kind;

/** A cluster's workers, and whether any can still come. The {@link Scheduler}'s lock guards it. */
final class Roster {
  private final long vacancyNanos;
  private final List<RemoteWorker> workers = new ArrayList<>();
  private int launched;
  private long vacantSince = System.nanoTime();
  private String lastLoss = "";
  private String lastRefusal = "";
  private String lastRetirement = "";

  /**
   * Starts with no worker.
   *
   * @param vacancy how long a call waits while there is none
   * @param launched how many workers a {@link Launcher} keeps running. Calls wait as long as it may
   *     still replace one of them.
   */
  Roster(Duration vacancy, int launched) {
    vacancyNanos = TimeUnit.NANOSECONDS.convert(vacancy);
    this.launched = launched;
  }

  List<RemoteWorker> workers() {
    return workers;
  }

  void add(RemoteWorker worker) {
    workers.add(worker);
  }

  void remove(RemoteWorker worker, String loss) {
    workers.remove(worker);
    vacantSince = System.nanoTime();
    lastLoss = " The last to go was " + loss + ".";
  }

  /** Remembers a caller that was turned away, which may explain why there is no worker. */
  void refused(String refusal) {
    lastRefusal = " The last to be refused was " + refusal + ".";
  }

  /** Notes that a launched worker will not be replaced again. */
  void retire(String reason) {
    launched--;
    lastRetirement = " " + reason;
  }

  void sortFastestFirst(Kind<?, ?> kind) {
    workers.sort(Comparator.comparingDouble(worker -> -worker.speed(kind)));
  }

  int threads() {
    int threads = 0;
    for (RemoteWorker worker : workers) {
      threads += worker.threads();
    }
    return threads;
  }

  /** Returns the cycles that all workers together do in a nanosecond. */
  double speed(Kind<?, ?> kind) {
    double speed = 0;
    for (RemoteWorker worker : workers) {
      speed += worker.speed(kind);
    }
    return speed;
  }

  /** Throws if a call that began at this time has waited long enough for a worker. */
  void checkVacancy(long startedAt) {
    long now = System.nanoTime();
    if (workers.isEmpty()
        && launched == 0
        && Math.min(now - vacantSince, now - startedAt) >= vacancyNanos) {
      String waited =
          vacancyNanos == 0
              ? ""
              : ", and none joined within " + TimeUnit.NANOSECONDS.toMillis(vacancyNanos) + " ms";
      throw new ClusterException(
          "The cluster has no worker" + waited + "." + lastLoss + lastRefusal + lastRetirement);
    }
  }
}
