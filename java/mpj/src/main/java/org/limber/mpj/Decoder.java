package org.limber.mpj;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.Shared;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.OperandBytes;

/** Reads what an {@link Encoder} wrote. */
class Decoder implements JobReader {
  private final ByteBuffer buffer;

  Decoder(ByteBuffer bytes) {
    buffer = bytes.slice();
  }

  /** Reads items up to the end of the bytes. */
  final <T> List<T> all(Function<JobReader, T> item) {
    List<T> items = new ArrayList<>();
    while (buffer.hasRemaining()) {
      items.add(item.apply(this));
    }
    return items;
  }

  @Override
  public final int getInt() {
    return buffer.getInt();
  }

  final long getLong() {
    return buffer.getLong();
  }

  @Override
  public Operand getOperand() {
    return OperandBytes.get(buffer);
  }

  /** Only a decoder from {@link StoredValues} can do this. */
  @Override
  public <T> T getShared(Shared<T> type) {
    throw new UnsupportedOperationException("A result cannot hold a shared value");
  }
}
