package org.limber.internal.jni;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Native memory in which Java lays out a call's short arrays, so that C need not call back into the
 * JVM for each one.
 *
 * <p>There is a fixed number of trays, in the library's own data, and a call holds one only while
 * it runs. So threads cost no memory, and nothing outlives the class loader. A tray is all zeros
 * between calls.
 *
 * <p>A tray has a place for each of four arrays, in whole cache lines. A {@code long} names the
 * tray and its layout: byte i is the line at which place i ends, and the upper half is the tray's
 * first line. {@code native/src/jni/tray.h} reads the same.
 */
final class Tray {
  static {
    Binding.bind(Tray.class);
  }

  /** The arrays are too long or no tray is free, so native code must copy them itself. */
  static final long NONE = 0;

  private static final int LINE_WORDS = 16;

  /** Longer arrays would lose more by a second copy than they save. */
  private static final int TRAY_LINES = 128;

  private static final int TRIES = 4;

  /** Keeps each flag out of its neighbours' pair of cache lines. */
  private static final int FLAG_SPACING = 2 * LINE_WORDS;

  private static final IntBuffer WORDS = memory().order(ByteOrder.nativeOrder()).asIntBuffer();

  /** A power of two. */
  private static final int COUNT = WORDS.capacity() / (TRAY_LINES * LINE_WORDS);

  private static final int HALF = COUNT / 2;

  /**
   * Each tray of the first half has one owner until that thread is collected. An owner needs no
   * atomic instruction, which would take a sixth of a short call. All threads share the second
   * half.
   */
  private static final AtomicReferenceArray<@Nullable WeakReference<Thread>> OWNERS =
      new AtomicReferenceArray<>(HALF);

  private static final AtomicIntegerArray HELD = new AtomicIntegerArray(COUNT * FLAG_SPACING);
  private static final int[] ZEROS = new int[TRAY_LINES * LINE_WORDS];

  private Tray() {}

  private static native ByteBuffer memory();

  /** Returns a tray with places for these arrays, or {@link #NONE}. Release it in a finally. */
  static long claim(int[] first, int[] second, int[] third, int[] fourth) {
    long end0 = lines(first);
    long end1 = end0 + lines(second);
    long end2 = end1 + lines(third);
    long end3 = end2 + lines(fourth);
    if (end3 == 0 || end3 > TRAY_LINES) {
      return NONE;
    }
    int index = hold();
    long layout = (end3 << 24) | (end2 << 16) | (end1 << 8) | end0;
    return index < 0 ? NONE : (((long) index * TRAY_LINES) << Integer.SIZE) | layout;
  }

  /** Returns the index of a tray that this thread now holds, or -1. */
  private static int hold() {
    Thread thread = Thread.currentThread();
    int own = (int) thread.getId() & (HALF - 1);
    WeakReference<Thread> owner = OWNERS.getPlain(own);
    if (owner != null && owner.refersTo(thread) && HELD.getPlain(own * FLAG_SPACING) == 0) {
      HELD.setPlain(own * FLAG_SPACING, 1);
      return own;
    }
    return holdShared(thread, own, owner);
  }

  private static int holdShared(Thread thread, int own, @Nullable WeakReference<Thread> owner) {
    if (owner == null || owner.refersTo(null)) {
      OWNERS.compareAndSet(own, owner, new WeakReference<>(thread));
    }
    for (int i = 0; i < TRIES; i++) {
      int index = HALF + ((own + i) & (HALF - 1));
      if (HELD.compareAndSet(index * FLAG_SPACING, 0, 1)) {
        return index;
      }
    }
    return -1;
  }

  // The rest does nothing with NONE.

  static void put(long tray, int place, int[] words) {
    if (tray != NONE && words.length > 0) {
      WORDS.put(start(tray, place), words);
    }
  }

  static void get(long tray, int place, int[] words) {
    if (tray != NONE && words.length > 0) {
      WORDS.get(start(tray, place), words);
    }
  }

  /** Wipes the tray, and frees it for another call. */
  static void release(long tray) {
    if (tray != NONE) {
      int start = start(tray, 0);
      WORDS.put(start, ZEROS, 0, ((int) tray >>> 24) * LINE_WORDS);
      HELD.setRelease(start / (TRAY_LINES * LINE_WORDS) * FLAG_SPACING, 0);
    }
  }

  private static long lines(int[] words) {
    return (words.length + LINE_WORDS - 1L) / LINE_WORDS;
  }

  private static int start(long tray, int place) {
    int within = (int) (tray << Byte.SIZE >>> (place * Byte.SIZE)) & 0xff;
    return ((int) (tray >>> Integer.SIZE) + within) * LINE_WORDS;
  }
}
