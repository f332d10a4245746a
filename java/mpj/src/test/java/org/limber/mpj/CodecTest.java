package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.limber.internal.batch.Kind;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Cancel;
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

  static final List<Message> MESSAGES =
      List.of(
          new Ready(12, 3, 8, "no library"),
          new Work(1, Kind.MOD_POW, 0, NUMBERS),
          new Work(Long.MAX_VALUE, Kind.PRIME, -5, NUMBERS),
          new Cancel(4),
          new Answer(5, 6, new Results(NUMBERS)),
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
    byte[] bytes = Codec.encode(new Work(1, Kind.PRIME, 0, List.of(ONE)));
    for (int count : new int[] {0, 2, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
      ByteBuffer.wrap(bytes).putInt(bytes.length - 8, count);
      assertThrows(IOException.class, () -> decode(bytes));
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
      message = decode(bytes);
    } catch (IOException e) {
      assertEquals("it sent a malformed message", e.getMessage());
      return;
    }
    assertEquals(message, decode(Codec.encode(message)));
    assertFalse(message.toString().contains("\n"));
  }

  private static int length(BigInteger x) {
    return Codec.encode(new Answer(0, 0, new Results(List.of(x)))).length;
  }

  private static Message decode(byte[] bytes) throws IOException {
    return Codec.decode(ByteBuffer.wrap(bytes));
  }
}
