package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.kind.Kinds;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Cancel;
import org.limber.mpj.Message.Definition;
import org.limber.mpj.Message.Dropped;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Ready;
import org.limber.mpj.Message.Results;
import org.limber.mpj.Message.Work;

class CodecTest {
  private static final List<BigInteger> NUMBERS =
      List.of(
          ZERO,
          ONE,
          ONE.negate(),
          ONE.shiftLeft(32).negate(),
          ONE.shiftLeft(63),
          ONE.shiftLeft(96).subtract(ONE));

  private static final Kind<?, ?> KIND = Kinds.ALL.get(0);

  static final List<Message> MESSAGES =
      List.of(
          new Ready(12, 3, 8, "no library"),
          new Work(1, KIND, List.of(), List.of(), bytes(NUMBERS)),
          new Work(
              Long.MAX_VALUE,
              Kinds.ALL.get(3),
              List.of(3L, 4L),
              List.of(new Definition(5, bytes(NUMBERS))),
              bytes(List.of(ONE))),
          new Cancel(4),
          new Answer(5, 6, new Results(bytes(NUMBERS))),
          new Answer(5, 6, new BadJob(7, "BigInteger not invertible.")),
          new Answer(5, 6, new Fault(true, "Java heap space")),
          new Answer(5, 6, new Fault(false, "")),
          new Answer(5, 0, new Dropped()));

  @Test
  void roundTripsAndTruncations() throws IOException {
    for (Message message : MESSAGES) {
      byte[] bytes = Codec.encode(message);
      assertEquals(message, decode(bytes));
      for (int length = 0; length < bytes.length; length++) {
        check(Arrays.copyOf(bytes, length));
      }
    }
  }

  @Test
  void aCountOfWordsAllocatesNothingThatDidNotArrive() {
    assertEquals(NUMBERS, new Decoder(bytes(NUMBERS)).all(JobReader::getNumber));
    for (int count : new int[] {0, 2, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
      Decoder in = new Decoder(bytes(List.of(ONE)).putInt(0, count));
      assertThrows(BufferUnderflowException.class, in::getNumber);
    }
  }

  @Test
  void aLengthShowsOnlyWords() {
    assertTrue(Stream.of(ZERO, ONE, ONE.shiftLeft(31)).allMatch(x -> length(x) == length(ONE)));
    assertEquals(length(ONE.shiftLeft(2016)), length(ONE.shiftLeft(2047)));
  }

  /** Any bytes are refused, or give a message that survives a round trip. */
  static void check(byte[] bytes) throws IOException {
    Message message;
    try {
      message = decode(bytes.clone());
    } catch (IOException e) {
      assertEquals("it sent a malformed message", e.getMessage());
      return;
    }
    assertEquals(message, decode(Codec.encode(message)));
    assertFalse(message.toString().contains("\n"));
    if (message instanceof Work work) {
      StoredValues store = new StoredValues();
      store.update(work);
      try {
        assertTrue(store.read(work.kind(), work.jobs()).size() <= work.jobs().remaining());
      } catch (BufferUnderflowException
          | IllegalArgumentException
          | IndexOutOfBoundsException
          | ArithmeticException e) {
        return; // The worker answers with a fault.
      } finally {
        store.wipeAll();
      }
    }
  }

  private static int length(BigInteger x) {
    return bytes(List.of(x)).remaining();
  }

  static ByteBuffer bytes(List<BigInteger> numbers) {
    Encoder out = new Encoder(0);
    numbers.forEach(out::putNumber);
    return out.bytes();
  }

  private static Message decode(byte[] bytes) throws IOException {
    return Codec.decode(ByteBuffer.wrap(bytes));
  }
}
