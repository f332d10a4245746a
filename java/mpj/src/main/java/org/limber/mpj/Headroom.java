package org.limber.mpj;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps results from filling the heap to the brim, where an {@link OutOfMemoryError} could strike
 * any thread of any link and end a healthy worker.
 *
 * <p>It holds some memory by soft references, which the JVM clears before it throws. The links then
 * have that room. Results may grow again only once the memory has been taken back.
 */
final class Headroom {
  private static final int BLOCK_BYTES = 64 << 10;
  private static final int BLOCKS =
      (int) (Math.min(Runtime.getRuntime().maxMemory() / 8, 8 << 20) / BLOCK_BYTES);

  /** A collector may also clear soft references when memory is not short. */
  private static final int ATTEMPTS = 2;

  /** The first of the blocks, which stands for all. */
  private volatile SoftReference<byte[]> first = new SoftReference<>(null);

  /** Guarded by this. */
  private final List<SoftReference<byte[]>> blocks = new ArrayList<>();

  /** Call this before each allocation that lasts. It throws if the heap is full. */
  void check() {
    if (first.get() == null) {
      renew();
    }
  }

  private synchronized void renew() {
    for (int attempt = 0; first.get() == null; attempt++) {
      blocks.clear();
      if (attempt == ATTEMPTS) {
        throw new OutOfMemoryError("Java heap space: the results of a batch do not fit");
      }
      SoftReference<byte[]> oldest = new SoftReference<>(new byte[BLOCK_BYTES]);
      while (blocks.size() < BLOCKS - 1 && oldest.get() != null) {
        blocks.add(new SoftReference<>(new byte[BLOCK_BYTES]));
      }
      first = oldest;
    }
  }
}
