package org.limber.mpj.link;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the frames of a message. One that does not fit the heap is skipped, and the link lives. */
final class Parts {
  private final List<byte[]> parts = new ArrayList<>();
  private int length;
  private boolean skipping;

  void add(byte[] frame, int from, int count) throws IOException {
    length += count;
    if (length > Link.MESSAGE_BYTES) {
      throw new IOException("a message is longer than " + Link.MESSAGE_BYTES + " bytes");
    }
    // Joining needs the memory twice. Stopping early keeps the heap from filling up meanwhile.
    skipping |= length > Runtime.getRuntime().maxMemory() / 3;
    try {
      if (!skipping) {
        parts.add(Arrays.copyOfRange(frame, from, from + count));
        return;
      }
    } catch (OutOfMemoryError e) {
      skipping = true;
    }
    parts.clear();
  }

  /** Ends the message, and begins the next. */
  void deliverTo(Link.Receiver receiver) throws IOException {
    ByteBuffer message = skipping ? null : joined();
    parts.clear();
    length = 0;
    skipping = false;
    if (message == null) {
      receiver.missed();
    } else {
      receiver.received(message);
    }
  }

  private @Nullable ByteBuffer joined() {
    if (parts.size() == 1) {
      return ByteBuffer.wrap(parts.get(0));
    }
    try {
      ByteBuffer message = ByteBuffer.allocate(length);
      parts.forEach(message::put);
      return message.flip();
    } catch (OutOfMemoryError e) {
      return null;
    }
  }
}
