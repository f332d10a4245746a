package org.limber.benchmarks.peers;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;

/** The memory that holds the peers' operands for the row being timed. One thread uses it. */
public final class NativeMemory {
  private static final int CHUNK_BYTES = 1 << 20;
  private static final int ALIGNMENT = 16;

  private static final Deque<Block> CHUNKS = new ArrayDeque<>();
  private static final Deque<ByteBuffer> KEPT = new ArrayDeque<>();
  private static final Deque<Runnable> DESTRUCTORS = new ArrayDeque<>();
  private static final Map<Integer, Block> SHARED = new HashMap<>();

  private NativeMemory() {}

  /** Bytes that Java sees as a buffer, and C at an address. */
  record Block(ByteBuffer buffer, long address) {
    byte[] read(long length) {
      byte[] bytes = new byte[Math.toIntExact(length)];
      buffer.get(0, bytes);
      return bytes;
    }
  }

  /** Frees everything. The calls that the peers have prepared so far must not run again. */
  public static void release() {
    while (!DESTRUCTORS.isEmpty()) {
      DESTRUCTORS.pop().run();
    }
    SHARED.clear();
    CHUNKS.clear();
  }

  /** Returns {@code pointer}, and hands it to {@code destructor} at the next release. */
  static long own(long pointer, LongConsumer destructor) {
    DESTRUCTORS.push(() -> destructor.accept(pointer));
    return pointer;
  }

  /** Returns zeroed bytes, which last until the next release. */
  static Block allocate(long length) {
    int padded = Math.toIntExact((length + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT);
    if (CHUNKS.isEmpty() || CHUNKS.element().buffer().remaining() < padded) {
      ByteBuffer buffer = ByteBuffer.allocateDirect(Math.max(padded, CHUNK_BYTES));
      CHUNKS.push(new Block(buffer, Foreign.address(buffer)));
    }
    Block chunk = CHUNKS.element();
    int start = chunk.buffer().position();
    chunk.buffer().position(start + padded);
    return new Block(chunk.buffer().slice(start, padded), chunk.address() + start);
  }

  /** Returns scratch or an output that a row's calls share, so that it stays in the cache. */
  static Block shared(int length) {
    return SHARED.computeIfAbsent(length, NativeMemory::allocate);
  }

  /** Returns the address of zeroed bytes that no release frees. */
  static long allocateForGood(int length) {
    ByteBuffer buffer = ByteBuffer.allocateDirect(length);
    KEPT.push(buffer);
    return Foreign.address(buffer);
  }

  /** Returns the address of a copy of {@code bytes}, followed by a zero. */
  static long copy(byte[] bytes) {
    Block block = allocate(bytes.length + 1L);
    block.buffer().put(0, bytes);
    return block.address();
  }

  /** Returns the unsigned number whose big-endian bytes {@code export} writes at an address. */
  static BigInteger readNumber(long length, LongConsumer export) {
    Block block = allocate(length);
    export.accept(block.address());
    return new BigInteger(1, block.read(length));
  }
}
