package org.limber.mpj;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps results from filling the heap to the brim, where an {@link OutOfMemoryError} could strike
 * any thread of any link and end a healthy worker.
 *
 * <p>It holds some memory by a soft reference, which the JVM clears before it throws. The links
 * then have that room. Results may grow again only once the memory has been taken back.
 */
final class Headroom {
  private static final int BLOCK_BYTES = 64 << 10;
  private static final int BLOCKS =
      (int) (Math.min(Runtime.getRuntime().maxMemory() / 8, 8 << 20) / BLOCK_BYTES);

  /** A collector may also clear soft references when memory is not short. */
  private static final int ATTEMPTS = 2;

  private volatile SoftReference<List<byte[]>> reserve = new SoftReference<>(null);

  /** Call this before each allocation that lasts. It throws if the heap is full. */
  void check() {
    if (reserve.get() == null) {
      renew();
    }
  }

  /** The blocks are held only softly even while they are made, so making them fills no heap. */
  private synchronized void renew() {
    for (int attempt = 0; reserve.get() == null; attempt++) {
      if (attempt == ATTEMPTS) {
        throw new OutOfMemoryError("Java heap space: the results of a batch do not fit");
      }
      SoftReference<List<byte[]>> fresh = new SoftReference<>(new ArrayList<>(BLOCKS));
      boolean kept = true;
      for (int i = 0; i < BLOCKS && kept; i++) {
        kept = add(fresh, new byte[BLOCK_BYTES]);
      }
      reserve = fresh;
    }
  }

  private static boolean add(SoftReference<List<byte[]>> reserve, byte[] block) {
    List<byte[]> blocks = reserve.get();
    return blocks != null && blocks.add(block);
  }
}
