package org.limber.benchmarks.peers;

import java.math.BigInteger;
import org.limber.Limber;
import org.limber.benchmarks.peers.NativeMemory.Block;

/** Numbers as little-endian arrays of 64-bit limbs, in the peers' memory. */
final class Limbs {
  private Limbs() {}

  static int count(BigInteger x) {
    return (x.abs().bitLength() + Long.SIZE - 1) / Long.SIZE;
  }

  static Block allocate(int limbs) {
    return NativeMemory.allocate((long) limbs * Long.BYTES);
  }

  static Block of(BigInteger x, int limbs) {
    Block block = allocate(limbs);
    block.buffer().put(0, reversed(Limber.toUnsignedBytes(x, limbs * Long.BYTES)));
    return block;
  }

  static BigInteger read(Block block, int limbs) {
    return new BigInteger(1, reversed(block.read((long) limbs * Long.BYTES)));
  }

  private static byte[] reversed(byte[] bytes) {
    byte[] result = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      result[i] = bytes[bytes.length - 1 - i];
    }
    return result;
  }
}
