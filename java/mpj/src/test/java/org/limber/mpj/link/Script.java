package org.limber.mpj.link;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Queue;

/** A peer that delivers given frames and then hangs up. It ignores what it is sent. */
final class Script implements Transport {
  private final Queue<byte[]> frames;

  Script(Collection<byte[]> frames) {
    this.frames = new ArrayDeque<>(frames);
  }

  @Override
  public void send(byte[] frame, int length) {}

  @Override
  public int receive(byte[] buffer) throws IOException {
    byte[] frame = frames.poll();
    if (frame == null) {
      throw new EOFException(World.CLOSED);
    }
    System.arraycopy(frame, 0, buffer, 0, frame.length);
    return frame.length;
  }

  @Override
  public void close() {}
}
