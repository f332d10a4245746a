package org.limber.provider.rsa;

import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.security.Key;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.interfaces.RSAPublicKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the prepared forms of RSA keys, in bounded memory. A form serves only a key that has all
 * the numbers that it was made from. Thread-safe.
 *
 * <p>A public key is found by its numbers. A private key is found by identity, since its {@code
 * hashCode} encodes the secret, and a cleaner drops its form when the key object dies. So a form
 * must not refer to its key.
 *
 * <p>A full cache starts again from empty. That lets a look-up write nothing, and the keys in use
 * soon come back.
 */
final class KeyCache<V> {
  private static final Cleaner CLEANER = Cleaner.create();

  /** A prepared modulus of k bits takes about k^2 divided by this many bytes. */
  private static final int SQUARE_BITS_PER_BYTE = 256;

  private static final int ENTRY_BYTES = 2048;

  private final long mostBytes;
  private final Map<Object, Entry<V>> entries = new ConcurrentHashMap<>();
  private long bytes;

  private record Entry<V>(
      List<BigInteger> numbers, V prepared, long bytes, Cleaner.@Nullable Cleanable cleaning) {}

  KeyCache(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  /**
   * Returns a key's prepared form.
   *
   * @param snapshot what the key holds now
   */
  V get(Key key, RSAKey snapshot, Supplier<V> preparer) {
    List<BigInteger> numbers = numbersOf(snapshot);
    boolean secret = snapshot instanceof RSAPrivateKey;
    Object name = secret ? new Identity(key) : numbers;
    Entry<V> entry = entries.get(name);
    if (entry != null && entry.numbers.equals(numbers)) {
      return entry.prepared;
    }
    V prepared = preparer.get();
    long bits = snapshot.getModulus().bitLength();
    // A private key also has two prepared factors, which each take a quarter as much.
    long size = ENTRY_BYTES + bits * bits / SQUARE_BITS_PER_BYTE * (secret ? 3 : 2) / 2;
    put(
        name,
        new Entry<>(
            numbers, prepared, size, secret ? CLEANER.register(key, () -> drop(name)) : null));
    return prepared;
  }

  /** Drops the form of a private key, if there is one. */
  void forget(Key key) {
    drop(new Identity(key));
  }

  private synchronized void put(Object name, Entry<V> entry) {
    drop(name);
    if (bytes + entry.bytes > mostBytes) {
      entries.keySet().forEach(this::drop);
    }
    entries.put(name, entry);
    bytes += entry.bytes;
  }

  private synchronized void drop(Object name) {
    Entry<V> entry = entries.remove(name);
    if (entry != null) {
      bytes -= entry.bytes;
      if (entry.cleaning != null) {
        entry.cleaning.clean();
      }
    }
  }

  /** The modulus comes first, so two different keys are told apart before a secret is compared. */
  private static List<BigInteger> numbersOf(RSAKey key) {
    if (key instanceof RSAPrivateCrtKey crt) {
      return List.of(
          crt.getModulus(),
          crt.getPublicExponent(),
          crt.getPrivateExponent(),
          crt.getPrimeP(),
          crt.getPrimeQ(),
          crt.getPrimeExponentP(),
          crt.getPrimeExponentQ());
    }
    return List.of(
        key.getModulus(),
        key instanceof RSAPrivateKey secret
            ? secret.getPrivateExponent()
            : ((RSAPublicKey) key).getPublicExponent());
  }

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
