package org.limber.internal.modular;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Numbers as they travel between JVMs: a count of 32-bit words, negated for a negative number, and
 * then the words, most significant first. Neither the length nor the time shows more than that
 * count.
 */
public final class OperandBytes {
  private OperandBytes() {}

  /** Returns the bytes that {@link #put} writes. */
  public static int length(Operand number) {
    return (1 + number.words.length) * Integer.BYTES;
  }

  public static void put(ByteBuffer buffer, Operand number) {
    int end = buffer.position() + length(number);
    buffer.putInt(number.size).asIntBuffer().put(number.words);
    buffer.position(end);
  }

  /**
   * Reads a number.
   *
   * @throws BufferUnderflowException if its count is 0, or more than the buffer holds
   */
  public static Operand get(ByteBuffer buffer) {
    int size = buffer.getInt();
    long count = Math.abs((long) size);
    if (count == 0 || count > buffer.remaining() / Integer.BYTES) {
      throw new BufferUnderflowException();
    }
    int[] words = new int[(int) count];
    buffer.asIntBuffer().get(words);
    buffer.position(buffer.position() + words.length * Integer.BYTES);
    return new Operand(words, size);
  }

  /** Erases a number from {@link #get}. A BigInteger made from it must not be used again. */
  public static void wipe(Operand number) {
    Arrays.fill(number.words, 0);
  }
}
