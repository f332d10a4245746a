package org.limber.internal.jni;

/**
 * Prepared moduli. Prepared memory, such as a ring, is passed as the two parts of a {@code
 * Prepared.View}. Numbers here have at least one word, and may have leading zero words. An array of
 * size 0 holds an element in working form.
 */
public final class RingNatives {
  static {
    Binding.bind(RingNatives.class);
  }

  private RingNatives() {}

  /** Returns a native copy of the words, or 0 if there is no memory for one. */
  public static native long copyPrepared(int[] words, int length);

  /** Wipes and frees a copy. */
  public static native void dropCopy(long copy, int length);

  /** Returns a {@code Measure}. */
  public static native int measure(int what, int bits, int otherBits);

  public static native int prepareRing(int[] ring, int[] m, int mSize);

  /** Runs a {@code Ring.Operation}, in a tray if the arrays fit one. */
  public static int run(
      int[] ring,
      long ringCopy,
      int operation,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize) {
    long tray = Tray.claim(r, a, b, IntegerNatives.UNUSED);
    try {
      Tray.put(tray, 1, a);
      Tray.put(tray, 2, b);
      int outcome = operate(ring, ringCopy, tray, operation, r, rSize, a, aSize, b, bSize);
      Tray.get(tray, 0, r);
      return outcome;
    } finally {
      Tray.release(tray);
    }
  }

  private static native int operate(
      int[] ring,
      long ringCopy,
      long tray,
      int operation,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize);
}
