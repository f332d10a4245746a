package org.limber.provider.rsa;

import java.security.SecureRandom;
import java.util.Arrays;
import org.limber.provider.common.Secrets;

/**
 * The v1.5 padding of RFC 8017, sections 7.2 and 9.2: {@code 00 type filler 00 message}, with at
 * least eight bytes of filler. A signature has type 1 and a filler of {@code FF}. A ciphertext has
 * type 2 and a random filler with no zero.
 */
record Pkcs1Padding(int length, boolean signing) implements Padding {
  private static final int OVERHEAD = 11;

  @Override
  public int capacity() {
    return length - OVERHEAD;
  }

  @Override
  public byte[] pad(byte[] message, SecureRandom random) {
    byte[] block = forSigning(message);
    if (!signing) {
      block[1] = type();
      fillWithoutZeros(block, length - message.length - 1, random);
    }
    return block;
  }

  /** Returns the block of type 1, which needs no randomness. */
  byte[] forSigning(byte[] message) {
    byte[] block = Padding.rightAligned(message, length);
    block[1] = 1;
    Arrays.fill(block, 2, length - message.length - 1, (byte) 0xff);
    return block;
  }

  /** The branches show only which random bytes were thrown away. */
  private static void fillWithoutZeros(byte[] block, int end, SecureRandom random) {
    for (int next = 2; next < end; ) {
      byte[] drawn = new byte[end - next + 4];
      random.nextBytes(drawn);
      for (int i = 0; i < drawn.length && next < end; i++) {
        if (drawn[i] != 0) {
          block[next++] = drawn[i];
        }
      }
      Secrets.wipe(drawn);
    }
  }

  @Override
  public int unpad(byte[] block) {
    int good = Secrets.equal(block[0], 0) & Secrets.equal(block[1], type());
    int anyFiller = signing ? 0 : -1;
    int searching = -1;
    int start = 0;
    for (int i = 2; i < length; i++) {
      int zero = Secrets.equal(block[i], 0);
      good &= ~searching | zero | anyFiller | Secrets.equal(block[i], -1);
      start |= searching & zero & (i + 1);
      searching &= ~zero;
    }
    return start | ~good | Secrets.less(start, OVERHEAD);
  }

  private byte type() {
    return (byte) (signing ? 1 : 2);
  }
}
