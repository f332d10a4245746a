package org.limber.internal.batch;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.OperandBytes;

/** Measures jobs by writing them to nowhere. Each shared value counts once. */
public final class Meter implements JobWriter {
  /** The id and the length that go with a shared value. */
  private static final int SHARED_HEADER = 2 * Long.BYTES;

  private boolean weighs = true;
  private @Nullable Set<Object> shared;
  private long bytes;
  private long preparedBytes;

  /** Returns the {@link #bytes} of one job. */
  public static <J> long bytes(Kind<J, ?> kind, J job) {
    Meter meter = new Meter();
    meter.weighs = false;
    meter.add(kind, job);
    return meter.bytes;
  }

  public <J> void add(Kind<J, ?> kind, J job) {
    kind.writeJob(job, this);
    bytes += kind.resultBytes(job);
  }

  /** Returns a bound on the message of the jobs, and on that of their results. */
  public long bytes() {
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
    if (shared == null) {
      shared = Collections.newSetFromMap(new IdentityHashMap<>(4));
    }
    if (shared.add(value)) {
      bytes += SHARED_HEADER;
      preparedBytes += weighs ? type.bytes(value) : 0;
      type.write(value, this);
    }
  }
}
