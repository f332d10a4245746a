package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.List;
import org.limber.internal.modular.Operand;

/** Takes the fields of jobs or results on their way to another JVM's {@link JobReader}. */
public interface JobWriter {
  void putInt(int value);

  /** Writes a number with its leading zero words. Only its sign and its length show. */
  void putOperand(Operand number);

  /** Writes a reference to a value. The value itself goes to each worker once. */
  <T> void putShared(Shared<T> type, T value);

  default void putBoolean(boolean value) {
    putInt(value ? 1 : 0);
  }

  default void putNumber(BigInteger number) {
    putOperand(Operand.of(number));
  }

  default void putNumbers(List<BigInteger> numbers) {
    putInt(numbers.size());
    numbers.forEach(this::putNumber);
  }
}
