package org.limber.internal.batch;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import org.limber.internal.integer.Bytes;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;
import org.limber.internal.work.Costs;

/**
 * Numbers as they travel between JVMs: a count of 32-bit words, negated for a negative number, and
 * then the words of the magnitude, most significant first. Zero has one word. With native code,
 * neither the length nor the time shows more than that count.
 */
public final class WireNumbers {
  private WireNumbers() {}

  /** Returns the bytes that {@link #put} writes. */
  public static int bytes(BigInteger x) {
    return (1 + Costs.words(x)) * Integer.BYTES;
  }

  /** Writes x to a big-endian buffer. */
  public static void put(ByteBuffer buffer, BigInteger x) {
    if (Startup.STARTED) {
      buffer.putInt(Words.sizeAtLeastOne(x));
      for (int word : Words.atLeastOne(x)) {
        buffer.putInt(word);
      }
    } else {
      int count = Costs.words(x);
      buffer.putInt(x.signum() < 0 ? -count : count);
      buffer.put(Bytes.unsigned(x.abs(), count * Integer.BYTES));
    }
  }

  /**
   * Reads a number from a big-endian buffer.
   *
   * @throws BufferUnderflowException if its count is 0, or more than the buffer holds
   */
  public static BigInteger get(ByteBuffer buffer) {
    int size = buffer.getInt();
    long count = Math.abs((long) size);
    if (count == 0 || count > buffer.remaining() / Integer.BYTES) {
      throw new BufferUnderflowException();
    }
    if (!Startup.STARTED) {
      byte[] magnitude = new byte[(int) count * Integer.BYTES];
      buffer.get(magnitude);
      return new BigInteger(Integer.signum(size), magnitude);
    }
    int[] words = new int[(int) count];
    for (int i = 0; i < words.length; i++) {
      words[i] = buffer.getInt();
    }
    return Words.result(words, size >>> (Integer.SIZE - 1), 0);
  }
}
