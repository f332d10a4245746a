package org.limber.mpj;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.Shared;
import org.limber.internal.modular.Operand;
import org.limber.mpj.Message.Definition;
import org.limber.mpj.Message.Work;

/**
 * The coordinator's record of the shared values that one worker has stored. It also decides which
 * of them the worker drops, so the two never disagree. Only the link's sending thread uses it.
 *
 * <p>The values that were used longest ago go first. Using a value then also uses those that it was
 * made from, so none of them goes before it.
 */
final class SentValues {
  /** The most that a worker stores, unless one job alone needs more. */
  static final long STORE_BYTES = 256 << 20;

  /** Each value counts for this much besides its size, so that a worker has at most 16,384. */
  private static final int ENTRY_BYTES = 1 << 14;

  private static final int DEFINITION_BYTES = 1 << 10;

  /** Knows a value by its identity, and does not keep it alive. */
  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object value) {
      super(value);
      hash = System.identityHashCode(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object value = get();
      return this == other || (value != null && other instanceof Key key && key.refersTo(value));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private static final class Entry {
    final long id;
    final long bytes;
    long lastChunk;
    boolean sent;

    Entry(long id, long bytes) {
      this.id = id;
      this.bytes = bytes;
    }
  }

  /** From the least recently used. */
  private final Map<Key, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  private final List<Long> forgotten = new ArrayList<>();
  private long nextId;
  private long chunks;
  private long storedBytes;

  /** Returns the message for a chunk. If it throws, the worker must not be sent any part of it. */
  <J> byte[] encode(long id, Kind<J, ?> kind, List<J> jobs, int expectedBytes) {
    chunks++;
    Map<Entry, Definition> fresh = new LinkedHashMap<>();
    Encoder out = new SharingEncoder(expectedBytes, fresh);
    jobs.forEach(job -> kind.writeJob(job, out));
    makeRoom();
    byte[] message =
        Codec.encode(new Work(id, kind, forgotten, List.copyOf(fresh.values()), out.bytes()));
    forgotten.clear();
    fresh.keySet().forEach(entry -> entry.sent = true);
    return message;
  }

  private void makeRoom() {
    Iterator<Entry> oldestFirst = entries.values().iterator();
    while (storedBytes > STORE_BYTES) {
      Entry oldest = oldestFirst.next();
      if (oldest.lastChunk == chunks) {
        return;
      }
      forgotten.add(oldest.id);
      oldestFirst.remove();
      storedBytes -= oldest.bytes;
    }
  }

  private final class SharingEncoder extends Encoder {
    private final Map<Entry, Definition> fresh;
    private final IdentityHashMap<Object, Entry> met = new IdentityHashMap<>();

    SharingEncoder(int expectedBytes, Map<Entry, Definition> fresh) {
      super(expectedBytes);
      this.fresh = fresh;
    }

    @Override
    public <T> void putShared(Shared<T> type, T value) {
      putLong(met.computeIfAbsent(value, first -> use(type, value)).id);
    }

    /** Marks a value as just used, and defines it if the worker lacks it. */
    private <T> Entry use(Shared<T> type, T value) {
      Key key = new Key(value);
      Entry entry = entries.get(key);
      if (entry == null) {
        entry = new Entry(nextId++, ENTRY_BYTES + type.bytes(value));
        entries.put(key, entry);
        storedBytes += entry.bytes;
      }
      entry.lastChunk = chunks;
      if (entry.sent || fresh.containsKey(entry)) {
        type.write(value, new Toucher());
      } else {
        Encoder fields = new SharingEncoder(DEFINITION_BYTES, fresh);
        type.write(value, fields);
        fresh.put(entry, new Definition(entry.id, fields.bytes()));
      }
      return entry;
    }
  }

  /** Writes nothing, and marks the shared values that it meets as just used. */
  private final class Toucher implements JobWriter {
    @Override
    public void putInt(int value) {}

    @Override
    public void putOperand(Operand number) {}

    @Override
    public <T> void putShared(Shared<T> type, T value) {
      Objects.requireNonNull(entries.get(new Key(value))).lastChunk = chunks;
      type.write(value, this);
    }
  }
}
