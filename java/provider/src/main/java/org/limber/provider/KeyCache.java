package org.limber.provider;

import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the prepared form of a key for as long as the key object lives.
 *
 * <p>Keys are found by identity: their {@code equals} and {@code hashCode} encode the secret. A
 * cleaner drops each entry, so that none waits for a later call. A prepared form must not refer to
 * its key.
 */
final class KeyCache<V> {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Map<Identity, Entry<V>> entries = new ConcurrentHashMap<>();

  /** Makes a prepared form. */
  interface Preparer<V, E extends GeneralSecurityException> {
    V prepare() throws E;
  }

  /**
   * Returns the key's prepared form.
   *
   * @param publicParts tell whether a key of a mutable class is still the one that was prepared
   */
  <E extends GeneralSecurityException> V get(
      Object key, List<BigInteger> publicParts, Preparer<V, E> preparer) throws E {
    Identity identity = new Identity(key);
    Entry<V> entry = entries.get(identity);
    if (entry == null || !entry.publicParts.equals(publicParts)) {
      entry = new Entry<>(publicParts, preparer.prepare());
      if (entries.put(identity, entry) == null) {
        CLEANER.register(key, () -> entries.remove(identity));
      }
    }
    return entry.prepared;
  }

  private record Entry<V>(List<BigInteger> publicParts, V prepared) {}

  private static final class Identity extends WeakReference<Object> {
    private final int hash;

    Identity(Object key) {
      super(key);
      hash = System.identityHashCode(key);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object key = get();
      return this == other || (key != null && other instanceof Identity that && that.refersTo(key));
    }
  }
}
