package org.limber.mpj.link;

import java.io.IOException;

/** Ordered frames to and from one peer. One thread may send while another receives. */
interface Transport {
  /** The longest frame. With MPJ's headers it fills one of MPJ's buffers of 64 KiB. */
  int FRAME_BYTES = 65_000;

  void send(byte[] frame, int length) throws IOException;

  /** Waits for a frame, and returns its length. The buffer has {@link #FRAME_BYTES} bytes. */
  int receive(byte[] buffer) throws IOException;

  /** Releases what can be released. */
  void close();
}
