package org.limber.mpj.link;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class HandshakeFuzzTest {
  private static final Duration SILENCE = Duration.ofMinutes(1);

  static Stream<byte[]> greetings() throws IOException {
    return Stream.of(
        new byte[0],
        Handshake.MAGIC,
        ByteBuffer.allocate(200).put(Handshake.MAGIC).put(Handshake.version()).array());
  }

  @MethodSource("greetings")
  @FuzzTest
  void noBytesPassTheHandshake(byte[] bytes) {
    SharedKey key = SharedKey.random();
    for (IOException thrown :
        List.of(
            assertThrows(
                IOException.class, () -> Handshake.asCoordinator(wire(bytes), key, SILENCE)),
            assertThrows(IOException.class, () -> Handshake.asWorker(wire(bytes), key, 0)))) {
      assertTrue(String.valueOf(thrown.getMessage()).matches("\\p{Print}+"));
    }
  }

  private static Handshake.Wire wire(byte[] bytes) {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    return new Handshake.Wire() {
      @Override
      public void send(byte[] ignored) {}

      @Override
      public byte[] receive(int length) throws IOException {
        byte[] next = new byte[length];
        in.readFully(next);
        return next;
      }
    };
  }
}
