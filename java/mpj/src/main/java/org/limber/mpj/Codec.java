package org.limber.mpj;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.kind.Kinds;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Cancel;
import org.limber.mpj.Message.Definition;
import org.limber.mpj.Message.Dropped;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Outcome;
import org.limber.mpj.Message.Ready;
import org.limber.mpj.Message.Results;
import org.limber.mpj.Message.Work;

/**
 * Messages as bytes: a type, an id, fixed fields, and then jobs, results or text up to the end.
 * Decoding allocates in proportion to the bytes that arrived, whatever a count says.
 */
final class Codec {
  private static final byte READY = 0;
  private static final byte WORK = 1;
  private static final byte CANCEL = 2;
  private static final byte RESULTS = 3;
  private static final byte BAD_JOB = 4;
  private static final byte OUT_OF_MEMORY = 5;
  private static final byte FAULT = 6;
  private static final byte DROPPED = 7;

  private static final int MOST_TEXT = 2_000;
  private static final int MOST_LANES = 64;

  private Codec() {}

  static byte[] encode(Message message) {
    if (message instanceof Ready ready) {
      byte[] text = bytes(ready.fallback());
      return begin(READY, ready.pid(), 2 * Integer.BYTES + text.length)
          .putInt(ready.threads())
          .putInt(ready.lanes())
          .put(text)
          .array();
    }
    if (message instanceof Work work) {
      return encodeWork(work);
    }
    if (message instanceof Cancel cancel) {
      return begin(CANCEL, cancel.id(), 0).array();
    }
    Answer answer = (Answer) message;
    if (answer.outcome() instanceof Results results) {
      return begin(RESULTS, answer, results.values().remaining())
          .put(results.values().slice())
          .array();
    }
    if (answer.outcome() instanceof BadJob bad) {
      byte[] text = bytes(bad.reason());
      return begin(BAD_JOB, answer, Integer.BYTES + text.length)
          .putInt(bad.index())
          .put(text)
          .array();
    }
    if (answer.outcome() instanceof Fault fault) {
      byte[] text = bytes(fault.description());
      return begin(fault.outOfMemory() ? OUT_OF_MEMORY : FAULT, answer, text.length)
          .put(text)
          .array();
    }
    return begin(DROPPED, answer, 0).array();
  }

  /** Accepts any bytes. */
  static Message decode(ByteBuffer in) throws IOException {
    try {
      byte type = in.get();
      long id = in.getLong();
      Message message =
          switch (type) {
            case READY ->
                new Ready(
                    id,
                    between(1, in.getInt(), Worker.MOST_THREADS),
                    between(1, in.getInt(), MOST_LANES),
                    text(in));
            case WORK -> work(id, in);
            case CANCEL -> new Cancel(id);
            default -> new Answer(id, Math.max(in.getLong(), 0), outcome(type, in));
          };
      if (in.hasRemaining()) {
        throw malformed();
      }
      return message;
    } catch (BufferUnderflowException e) {
      throw malformed();
    }
  }

  /** Returns the failure for a message that is well formed, but that its receiver cannot use. */
  static IOException unexpected() {
    return new IOException("it sent a message out of turn");
  }

  @SuppressWarnings("ByteBufferBackingArray") // The buffer is from begin.
  private static byte[] encodeWork(Work work) {
    int size = 3 * Integer.BYTES + work.forgotten().size() * Long.BYTES + work.jobs().remaining();
    for (Definition value : work.defined()) {
      size += Long.BYTES + Integer.BYTES + value.fields().remaining();
    }
    ByteBuffer out = begin(WORK, work.id(), size).putInt(Kinds.ALL.indexOf(work.kind()));
    out.putInt(work.forgotten().size());
    work.forgotten().forEach(out::putLong);
    out.putInt(work.defined().size());
    for (Definition value : work.defined()) {
      out.putLong(value.id()).putInt(value.fields().remaining()).put(value.fields().slice());
    }
    return out.put(work.jobs().slice()).array();
  }

  private static Work work(long id, ByteBuffer in) throws IOException {
    Kind<?, ?> kind = Kinds.ALL.get(between(0, in.getInt(), Kinds.ALL.size() - 1));
    List<Long> forgotten = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      forgotten.add(in.getLong());
    }
    List<Definition> defined = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      defined.add(new Definition(in.getLong(), take(in, between(0, in.getInt(), in.remaining()))));
    }
    return new Work(id, kind, forgotten, defined, take(in, in.remaining()));
  }

  private static Outcome outcome(byte type, ByteBuffer in) throws IOException {
    return switch (type) {
      case RESULTS -> new Results(take(in, in.remaining()));
      case BAD_JOB -> new BadJob(between(0, in.getInt(), Integer.MAX_VALUE), text(in));
      case OUT_OF_MEMORY, FAULT -> new Fault(type == OUT_OF_MEMORY, text(in));
      case DROPPED -> new Dropped();
      default -> throw malformed();
    };
  }

  private static ByteBuffer begin(byte type, long id, int rest) {
    return ByteBuffer.allocate(1 + Long.BYTES + rest).put(type).putLong(id);
  }

  private static ByteBuffer begin(byte type, Answer answer, int rest) {
    return begin(type, answer.id(), Long.BYTES + rest).putLong(answer.nanos());
  }

  /** Returns a view of the next bytes, and passes them. */
  private static ByteBuffer take(ByteBuffer in, int length) {
    ByteBuffer part = in.slice(in.position(), length);
    in.position(in.position() + length);
    return part;
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  /** The text ends up in logs and exceptions, so it stays on one short line. */
  private static String text(ByteBuffer in) {
    String text = StandardCharsets.UTF_8.decode(in).toString();
    return text.substring(0, Math.min(text.length(), MOST_TEXT)).replaceAll("\\p{Cc}", " ");
  }

  private static int between(int least, int value, int most) throws IOException {
    if (value < least || value > most) {
      throw malformed();
    }
    return value;
  }

  static IOException malformed() {
    return new IOException("it sent a malformed message");
  }
}
