package org.limber.internal.batch;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.OperandBytes;

/** Measures jobs by writing them to nowhere. Each shared value counts once. */
public final class Meter implements JobWriter {
  /** The id and the length that go with a shared value. */
  private static final int SHARED_HEADER = 2 * Long.BYTES;

  private final Set<Object> shared = Collections.newSetFromMap(new IdentityHashMap<>());
  private long bytes;
  private long preparedBytes;

  /**
   * Adds a job. Returns a bound on the message of the jobs so far, and on that of their results.
   */
  public <J> long add(Kind<J, ?> kind, J job) {
    kind.writeJob(job, this);
    bytes += kind.resultBytes(job);
    return bytes;
  }

  /** Returns the memory that the shared values take on a worker. */
  public long preparedBytes() {
    return preparedBytes;
  }

  @Override
  public void putInt(int value) {
    bytes += Integer.BYTES;
  }

  @Override
  public void putOperand(Operand number) {
    bytes += OperandBytes.length(number);
  }

  @Override
  public <T> void putShared(Shared<T> type, T value) {
    bytes += Long.BYTES;
    if (shared.add(value)) {
      bytes += SHARED_HEADER;
      preparedBytes += type.bytes(value);
      type.write(value, this);
    }
  }
}
