package org.limber.provider.rsa;

import java.security.SecureRandom;

/** A way to fit a message into a block as long as an RSA modulus. */
interface Padding {
  /** Returns the length of the longest message. */
  int capacity();

  /** Returns the block for a message that is no longer than the capacity. */
  byte[] pad(byte[] message, SecureRandom random);

  /**
   * Decodes a block in place, and returns where its message starts, or -1 if the padding is bad. No
   * branch or address depends on the block.
   */
  int unpad(byte[] block);

  /** Returns a block of zeros that ends with the message. */
  static byte[] rightAligned(byte[] message, int length) {
    byte[] block = new byte[length];
    System.arraycopy(message, 0, block, length - message.length, message.length);
    return block;
  }

  /** No padding: a message is the whole block, and a short one gains leading zeros. */
  record None(int capacity) implements Padding {
    @Override
    public byte[] pad(byte[] message, SecureRandom random) {
      return rightAligned(message, capacity);
    }

    @Override
    public int unpad(byte[] block) {
      return 0;
    }
  }
}
