package org.limber.internal;

import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;

/**
 * Aligned memory that native code prepares once and then only reads. It is wiped when this object
 * becomes unreachable, so each use of the address must be followed by a reachability fence.
 */
final class Prepared {
  private static final Cleaner CLEANER = Cleaner.create();
  private static final int ALIGNMENT = 64;

  final long address;

  Prepared(int limbs) {
    ByteBuffer buffer = allocate(limbs * Long.BYTES + ALIGNMENT);
    long start = Natives.address(buffer);
    if (start == 0) {
      throw new IllegalStateException(
          "This JVM does not give native code access to direct buffers");
    }
    address = (start + ALIGNMENT - 1) & -ALIGNMENT;
    CLEANER.register(this, () -> wipe(buffer));
  }

  /**
   * When direct memory runs out, the JDK collects garbage once. That only starts the wiping, which
   * holds the buffers, so it takes a second collection to free them.
   */
  private static ByteBuffer allocate(int bytes) {
    try {
      return ByteBuffer.allocateDirect(bytes);
    } catch (OutOfMemoryError e) {
      return ByteBuffer.allocateDirect(bytes);
    }
  }

  private static void wipe(ByteBuffer buffer) {
    while (buffer.hasRemaining()) {
      buffer.putLong(0);
    }
  }
}
