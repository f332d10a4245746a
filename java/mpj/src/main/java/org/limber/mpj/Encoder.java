package org.limber.mpj;

import java.nio.ByteBuffer;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Shared;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.OperandBytes;

/** Writes the fields of jobs, results or shared values to a buffer that grows. */
class Encoder implements JobWriter {
  private ByteBuffer buffer;

  Encoder(int expectedBytes) {
    buffer = ByteBuffer.allocate(expectedBytes);
  }

  /** Returns all that was written. */
  final ByteBuffer bytes() {
    return buffer.slice(0, buffer.position());
  }

  @Override
  public final void putInt(int value) {
    room(Integer.BYTES).putInt(value);
  }

  final void putLong(long value) {
    room(Long.BYTES).putLong(value);
  }

  @Override
  public final void putOperand(Operand number) {
    OperandBytes.put(room(OperandBytes.length(number)), number);
  }

  /** Only an encoder from {@link SentValues} can do this. */
  @Override
  public <T> void putShared(Shared<T> type, T value) {
    throw new UnsupportedOperationException("A result cannot hold a shared value");
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      int size = Math.max(2 * buffer.capacity(), buffer.position() + bytes);
      buffer = ByteBuffer.allocate(size).put(buffer.flip());
    }
    return buffer;
  }
}
