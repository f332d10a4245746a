package org.limber.provider.common;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Keeps the values that were asked for last. It is for public values alone. Thread-safe. */
final class Recent<K, V> {
  private final int capacity;
  private final Function<K, V> maker;
  private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

  Recent(int capacity, Function<K, V> maker) {
    this.capacity = capacity;
    this.maker = maker;
  }

  synchronized V get(K key) {
    V value = values.computeIfAbsent(key, maker);
    if (values.size() > capacity) {
      values.remove(values.keySet().iterator().next());
    }
    return value;
  }
}
