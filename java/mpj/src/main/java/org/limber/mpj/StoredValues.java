package org.limber.mpj;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.Shared;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.OperandBytes;
import org.limber.mpj.Message.Definition;
import org.limber.mpj.Message.Work;

/**
 * The shared values that a worker keeps between chunks. {@link SentValues} bounds them. Each is
 * prepared when a job first needs it, and wiped when it is dropped. It is not thread-safe.
 */
final class StoredValues {
  private final Map<Long, Stored> values = new HashMap<>();

  /** Needs all earlier chunks to have ended. */
  void update(Work work) {
    for (long id : work.forgotten()) {
      wipe(values.remove(id));
    }
    for (Definition value : work.defined()) {
      byte[] fields = new byte[value.fields().remaining()];
      value.fields().slice().get(fields);
      zero(value.fields());
      wipe(values.put(value.id(), new Stored(fields)));
    }
  }

  /** Returns a chunk's jobs. */
  <J> List<J> read(Kind<J, ?> kind, ByteBuffer jobs) {
    return new SharingDecoder(jobs).all(kind::readJob);
  }

  int size() {
    return values.size();
  }

  /** Needs all chunks to have ended. */
  void wipeAll() {
    values.values().forEach(StoredValues::wipe);
    values.clear();
  }

  private static void wipe(@Nullable Stored value) {
    if (value != null) {
      value.wipePrepared.run();
      value.numbers.forEach(OperandBytes::wipe);
      Arrays.fill(value.fields, (byte) 0);
    }
  }

  private static void zero(ByteBuffer bytes) {
    bytes.slice().put(new byte[bytes.remaining()]);
  }

  private final class Stored {
    final byte[] fields;
    final List<Operand> numbers = new ArrayList<>();
    Runnable wipePrepared = () -> {};
    private @Nullable Shared<?> preparedAs;
    private @Nullable Object prepared;

    Stored(byte[] fields) {
      this.fields = fields;
    }

    @SuppressWarnings("unchecked") // It was prepared as this type.
    <T> T as(Shared<T> type) {
      if (prepared == null) {
        T value =
            type.read(
                new SharingDecoder(ByteBuffer.wrap(fields)) {
                  @Override
                  public Operand getOperand() {
                    Operand number = super.getOperand();
                    numbers.add(number);
                    return number;
                  }
                });
        preparedAs = type;
        prepared = value;
        wipePrepared = () -> type.wipe(value);
      }
      if (preparedAs != type) {
        throw new IllegalArgumentException("A job takes a shared value for one of another type");
      }
      return (T) prepared;
    }
  }

  private class SharingDecoder extends Decoder {
    SharingDecoder(ByteBuffer bytes) {
      super(bytes);
    }

    @Override
    public final <T> T getShared(Shared<T> type) {
      Stored value = values.get(getLong());
      if (value == null) {
        throw new IllegalArgumentException("A job needs a shared value that was not sent");
      }
      return value.as(type);
    }
  }
}
