package org.limber.mpj.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.limber.mpj.Fixtures.assertMentions;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Frames, against a peer that sends what it likes. */
class LinkTest {
  private static final Duration SILENCE = Duration.ofMinutes(1);
  private static final byte[] KEY = new byte[32];
  private static final byte[] FAREWELL = {Link.FAREWELL};

  @Test
  void partsAreJoinedAndBeatsSkipped() throws IOException {
    List<byte[]> frames =
        seal(
            List.of(
                new byte[] {Link.PART, 1},
                new byte[] {Link.BEAT},
                new byte[] {Link.LAST_PART, 2},
                new byte[] {Link.LAST_PART},
                FAREWELL));
    assertEquals(List.of(ByteBuffer.wrap(new byte[] {1, 2}), ByteBuffer.allocate(0)), run(frames));
  }

  @Test
  void aFrameCannotBeReplayedDroppedMovedChangedOrCut() {
    byte[] message = {Link.LAST_PART, 7};
    List<byte[]> good = seal(List.of(message, message, FAREWELL));
    assertFalse(Arrays.equals(good.get(0), good.get(1)));
    List<List<byte[]>> attacks = new ArrayList<>();
    attacks.add(List.of(good.get(0), good.get(0), good.get(2)));
    attacks.add(List.of(good.get(0), good.get(2)));
    attacks.add(List.of(good.get(1), good.get(0), good.get(2)));
    for (int at = 0; at < good.get(0).length; at++) {
      byte[] changed = good.get(0).clone();
      changed[at] ^= 1;
      attacks.add(List.of(changed, good.get(1), good.get(2)));
      attacks.add(List.of(Arrays.copyOf(good.get(0), at), good.get(1), good.get(2)));
    }
    for (List<byte[]> frames : attacks) {
      assertMentions("on its way", assertThrows(IOException.class, () -> run(frames)));
    }
    assertMentions(World.CLOSED, assertThrows(IOException.class, () -> run(good.subList(0, 2))));
  }

  @Test
  void evenAPeerWithTheKeyIsBounded() {
    assertMentions(
        "unknown type", assertThrows(IOException.class, () -> run(seal(List.of(new byte[] {9})))));
    List<byte[]> endless =
        seal(Collections.nCopies(Link.MESSAGE_BYTES / 60_000 + 2, new byte[60_001]));
    assertMentions("is longer than", assertThrows(IOException.class, () -> run(endless)));
  }

  private static List<byte[]> seal(List<byte[]> frames) {
    Seal seal = new Seal(KEY);
    List<byte[]> sealed = new ArrayList<>();
    for (byte[] frame : frames) {
      byte[] buffer = new byte[frame.length + Seal.TAG_BYTES];
      seal.seal(frame, frame.length, buffer);
      sealed.add(buffer);
    }
    return sealed;
  }

  private static List<ByteBuffer> run(List<byte[]> frames) throws IOException {
    List<ByteBuffer> messages = new ArrayList<>();
    new Link(
            "a script",
            new Script(frames),
            new Handshake.Session(new Seal(KEY), new Seal(KEY), SILENCE, 0))
        .run(messages::add, true);
    return messages;
  }
}
