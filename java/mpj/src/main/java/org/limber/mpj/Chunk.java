package org.limber.mpj;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some jobs of one call, which travel together. The {@link Scheduler}'s lock guards it. */
final class Chunk {
  final Call<?, ?> call;
  final int[] jobs;
  final long cycles;
  final int bytes;

  /**
   * The workers that have it and are still asked for it. A second one is repeating the work of the
   * first. Whichever answers first settles it.
   */
  final List<Lease> leases = new ArrayList<>();

  boolean sent;
  boolean settled;
  int repeats;

  /** How the last worker ended that died while it ran this chunk, and when. */
  @Nullable String victim;

  long victimDiedAt;

  Chunk(Call<?, ?> call, int[] jobs, long cycles, int bytes) {
    this.call = call;
    this.jobs = jobs;
    this.cycles = cycles;
    this.bytes = bytes;
  }

  /**
   * Returns whether a worker has only just died while it ran this chunk. The chunk then waits:
   * workers that end together, as with their machine, must not look like its victims.
   */
  boolean isQuarantined(long now) {
    return victim != null && now - victimDiedAt < Scheduler.QUARANTINE_NANOS;
  }
}
