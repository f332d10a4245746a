package org.limber.mpj;

import org.limber.mpj.Message.Cancel;

/** A chunk in the hands of a worker, from the time when it was sent until the worker answers. */
record Lease(long id, Chunk chunk, RemoteWorker holder, long sentAt) {
  /** Returns whether it has not been cancelled or answered. */
  boolean isWanted() {
    return chunk.leases.contains(this);
  }

  /** Returns whether it is wanted, but another worker had the chunk first and still has it. */
  boolean isRepeat() {
    return chunk.leases.indexOf(this) > 0;
  }

  /** Tells the worker to stop. */
  void cancel() {
    if (chunk.leases.remove(this)) {
      holder.send(() -> Codec.encode(new Cancel(id)));
    }
  }
}
