package org.limber.mpj.link;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.limber.mpj.Fixtures;
import org.limber.mpj.link.Handshake.Session;

class HandshakeTest {
  private final List<byte[]> recording = new ArrayList<>();

  @Test
  void aRecordingAndTheSharedKeyTogetherOpenNoFrame() throws Exception {
    SharedKey key = SharedKey.random();
    BlockingQueue<byte[]> up = new LinkedBlockingQueue<>();
    BlockingQueue<byte[]> down = new LinkedBlockingQueue<>();
    Future<Session> worker =
        Fixtures.inBackground(() -> Handshake.asWorker(wire(up, down), key, 0));
    Session coordinator = Handshake.asCoordinator(wire(down, up), key, Fixtures.PATIENCE);
    byte[] frame = new byte[1 + Seal.TAG_BYTES];
    coordinator.sending().seal(new byte[1], 1, frame);
    assertEquals(1, worker.get().receiving().open(frame, frame.length, new byte[1]));

    ByteArrayOutputStream transcript = new ByteArrayOutputStream();
    recording.subList(0, 6).forEach(transcript::writeBytes);
    // The recording is whole: with the key, it gives the worker's proof.
    assertArrayEquals(recording.get(6), key.derive("worker's proof", transcript.toByteArray()));
    Seal derived = new Seal(key.derive("to the worker", transcript.toByteArray()));
    assertThrows(IOException.class, () -> derived.open(frame, frame.length, new byte[1]));
  }

  private Handshake.Wire wire(BlockingQueue<byte[]> out, BlockingQueue<byte[]> in) {
    return new Handshake.Wire() {
      @Override
      public void send(byte[] bytes) {
        recording.add(bytes); // The two sides speak in turn.
        out.add(bytes);
      }

      @Override
      public byte[] receive(int length) throws IOException {
        try {
          return in.take();
        } catch (InterruptedException e) {
          throw new IOException(e);
        }
      }
    };
  }
}
