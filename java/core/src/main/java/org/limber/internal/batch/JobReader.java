package org.limber.internal.batch;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.limber.internal.modular.Operand;

/** Gives back what a {@link JobWriter} took. Malformed bytes cause a {@link RuntimeException}. */
public interface JobReader {
  int getInt();

  Operand getOperand();

  /** Returns a value that this worker prepared once, and keeps for later jobs. */
  <T> T getShared(Shared<T> type);

  default boolean getBoolean() {
    return getInt() != 0;
  }

  default BigInteger getNumber() {
    return getOperand().toBigInteger();
  }

  default BigInteger getPositive() {
    BigInteger number = getNumber();
    check(number.signum() > 0);
    return number;
  }

  /** Reads a count and then the items. It allocates only for those that arrived. */
  default <T> List<T> getList(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = getInt(); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }

  /** Refuses fields that no writer would have written. */
  default void check(boolean wellFormed) {
    if (!wellFormed) {
      throw new IllegalArgumentException("A job or a result is malformed");
    }
  }
}
