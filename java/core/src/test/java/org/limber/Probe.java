package org.limber;

/** The controls of native/test/probe, which must be the library in use. */
final class Probe {
  static final long NO_FAILURE = -1;

  /**
   * What happened since the last start. {@code inPool}, {@code inFreedBlocks} and {@code onStack}
   * count the limbs that are not zero, and {@code copiesOfSecret} those equal to the secret limb.
   */
  record Findings(
      long allocations,
      long liveBlocks,
      long stackBytes,
      long inPool,
      long inFreedBlocks,
      long onStack,
      long copiesOfSecret) {}

  /** Without the pool, every block comes from the heap. Allocations are counted from 0. */
  static native void start(boolean usePool, boolean wipe, long failingAllocation, long secretLimb);

  private static native long finding(int index);

  static Findings findings() {
    return new Findings(
        finding(0), finding(1), finding(2), finding(3), finding(4), finding(5), finding(6));
  }
}
