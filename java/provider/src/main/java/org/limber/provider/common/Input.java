package org.limber.provider.common;

import java.util.Arrays;

/**
 * Collects one block of input. It keeps at most a byte more than the longest key takes, which is
 * enough for longer input to be refused.
 */
public final class Input {
  /** The JDK's limit on an RSA modulus, and that of Limber's timing promise. */
  public static final int MOST_BITS = 16384;

  private static final int LIMIT = MOST_BITS / 8 + 1;
  private static final byte[] EMPTY = {};

  private byte[] bytes = EMPTY;

  public void append(byte[] source, int offset, int length) {
    int kept = Math.min(length, LIMIT - bytes.length);
    if (kept > 0) {
      byte[] longer = Arrays.copyOf(bytes, bytes.length + kept);
      System.arraycopy(source, offset, longer, bytes.length, kept);
      clear();
      bytes = longer;
    }
  }

  /** Returns what was collected, and starts again. */
  public byte[] take() {
    byte[] taken = bytes;
    bytes = EMPTY;
    return taken;
  }

  public void clear() {
    Secrets.wipe(take());
  }
}
