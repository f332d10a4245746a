package org.limber.mpj;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.WireNumbers;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Cancel;
import org.limber.mpj.Message.Dropped;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Outcome;
import org.limber.mpj.Message.Ready;
import org.limber.mpj.Message.Results;
import org.limber.mpj.Message.Work;

/**
 * Messages as bytes: a type, an id, fixed fields, and then numbers or text up to the end. No field
 * gives a count of items, so decoding allocates in proportion to the bytes that arrived.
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

  @SuppressWarnings("EnumOrdinal") // Both sides run the same version.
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
      ByteBuffer out = begin(WORK, work.id(), 2 * Integer.BYTES + size(work.operands()));
      return end(out.putInt(work.kind().ordinal()).putInt(work.parameter()), work.operands());
    }
    if (message instanceof Cancel cancel) {
      return begin(CANCEL, cancel.id(), 0).array();
    }
    Answer answer = (Answer) message;
    if (answer.outcome() instanceof Results results) {
      return end(begin(RESULTS, answer, size(results.values())), results.values());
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

  private static Work work(long id, ByteBuffer in) throws IOException {
    Kind[] kinds = Kind.values();
    Work work =
        new Work(id, kinds[between(0, in.getInt(), kinds.length - 1)], in.getInt(), numbers(in));
    if (work.operands().size() % work.kind().arity() != 0) {
      throw malformed();
    }
    return work;
  }

  private static Outcome outcome(byte type, ByteBuffer in) throws IOException {
    return switch (type) {
      case RESULTS -> new Results(numbers(in));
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

  private static int size(List<BigInteger> numbers) {
    int size = 0;
    for (BigInteger x : numbers) {
      size += WireNumbers.bytes(x);
    }
    return size;
  }

  @SuppressWarnings("ByteBufferBackingArray") // The buffer is from begin.
  private static byte[] end(ByteBuffer out, List<BigInteger> numbers) {
    for (BigInteger x : numbers) {
      WireNumbers.put(out, x);
    }
    return out.array();
  }

  private static List<BigInteger> numbers(ByteBuffer in) {
    List<BigInteger> numbers = new ArrayList<>();
    while (in.hasRemaining()) {
      numbers.add(WireNumbers.get(in));
    }
    return numbers;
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

  private static IOException malformed() {
    return new IOException("it sent a malformed message");
  }
}
