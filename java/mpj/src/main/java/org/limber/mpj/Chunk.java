package org.limber.mpj;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.batch.Batch;
import org.limber.mpj.Message.Work;

/** Some jobs of one call, which travel together. The {@link Scheduler}'s lock guards it. */
final class Chunk {
  final Call call;
  final int[] jobs;
  final long cycles;

  /** The workers that have it and are still asked for it. Whichever answers first settles it. */
  final List<Lease> leases = new ArrayList<>();

  boolean sent;
  boolean settled;

  Chunk(Call call, int[] jobs, long cycles) {
    this.call = call;
    this.jobs = jobs;
    this.cycles = cycles;
  }

  /** Reads only what never changes, so it needs no lock. */
  Work toWork(long id) {
    Batch batch = call.batch;
    int arity = batch.kind().arity();
    List<BigInteger> operands = new ArrayList<>(jobs.length * arity);
    for (int job : jobs) {
      for (int i = 0; i < arity; i++) {
        operands.add(batch.operand(job, i));
      }
    }
    return new Work(id, batch.kind(), batch.parameter(), operands);
  }
}
