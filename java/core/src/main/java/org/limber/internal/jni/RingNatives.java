package org.limber.internal.jni;

/**
 * Prepared moduli. Prepared memory, such as a ring, is passed as the two parts of a {@code
 * Prepared.View}. Numbers here have at least one word, and may have leading zero words. An array of
 * size 0 holds an element in working form.
 */
public final class RingNatives {
  private RingNatives() {}

  /** Returns a native copy of the words, or 0 if there is no memory for one. */
  public static native long copyPrepared(int[] words, int length);

  /** Wipes and frees a copy. */
  public static native void dropCopy(long copy, int length);

  /** Returns a {@code Measure}. */
  public static native int measure(int what, int bits, int otherBits);

  public static native int prepareRing(int[] ring, int[] m, int mSize);

  /** Runs a {@code Ring.Operation}. */
  public static native int operate(
      int[] ring,
      long ringCopy,
      int operation,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize);
}
