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
   * The leases that are neither cancelled nor answered. A second one repeats the work of the first,
   * and the first answer settles the chunk.
   */
  final List<Lease> leases = new ArrayList<>();

  boolean sent;
  boolean settled;
  int repeats;

  /** The name and fate of the last worker that died while it ran this chunk. */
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
