package org.limber.provider;

import java.util.Arrays;

/** Collects one block of input. Of more than any key can take, it keeps enough to be refused. */
final class Input {
  private static final int LIMIT = RsaKey.MAX_BITS / 8 + 1;
  private static final byte[] EMPTY = {};

  private byte[] bytes = EMPTY;

  void append(byte[] source, int offset, int length) {
    int kept = Math.min(length, LIMIT - bytes.length);
    if (kept > 0) {
      byte[] longer = Arrays.copyOf(bytes, bytes.length + kept);
      System.arraycopy(source, offset, longer, bytes.length, kept);
      clear();
      bytes = longer;
    }
  }

  /** Returns what was collected, and starts again. */
  byte[] take() {
    byte[] taken = bytes;
    bytes = EMPTY;
    return taken;
  }

  void clear() {
    Secrets.wipe(take());
  }
}
