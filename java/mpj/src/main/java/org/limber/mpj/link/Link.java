package org.limber.mpj.link;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.limber.mpj.link.Handshake.Session;

/**
 * Sealed messages to and from one peer, which is known to be alive.
 *
 * <p>One thread sends and one receives, so no caller ever waits inside MPJ. A message travels as
 * frames, each a type and then a part of it. A sender with nothing to say sends a beat, whatever
 * the JVM is computing. A good end is a farewell from each side.
 */
public final class Link {
  /** The longest message: 64 MiB, and room for a few fields. */
  public static final int MESSAGE_BYTES = (64 << 20) + 1024;

  static final byte PART = 0;
  static final byte LAST_PART = 1;
  static final byte BEAT = 2;
  static final byte FAREWELL = 3;

  private static final int PART_BYTES = Transport.FRAME_BYTES - Seal.TAG_BYTES - 1;
  private static final byte[] NOTHING = {};

  /** Known by its identity in the outbox. */
  private static final Supplier<byte[]> FINISH = NOTHING::clone;

  /** Silence is counted in ticks, so a pause of this JVM is one tick, and not the peer's fault. */
  private static final int TICKS = 10;

  private static final int TICKS_A_BEAT = 2;

  /** Takes each message in turn. An exception ends the link. */
  public interface Receiver {
    void received(ByteBuffer message) throws IOException;

    /** Hears of a message that arrived, but did not fit this JVM's heap. */
    default void missed() throws IOException {
      throw new IOException("a message did not fit the heap");
    }
  }

  private interface Loop {
    void run() throws IOException, InterruptedException;
  }

  private final String name;
  private final Transport transport;
  private final Session session;
  private final long tickNanos;
  private final BlockingQueue<Supplier<byte[]>> outbox = new LinkedBlockingQueue<>();
  private final AtomicInteger silentTicks = new AtomicInteger();
  private final AtomicBoolean heardFarewell = new AtomicBoolean();
  private final AtomicReference<@Nullable String> failure = new AtomicReference<>();
  private final CountDownLatch loops = new CountDownLatch(2);
  private final LongAdder sendingNanos = new LongAdder();
  private final LongAdder receivingNanos = new LongAdder();
  private volatile boolean fellSilent;

  // The sending thread's.
  private final byte[] plainOut = new byte[Transport.FRAME_BYTES];
  private final byte[] sealedOut = new byte[Transport.FRAME_BYTES];

  Link(String name, Transport transport, Session session) {
    this.name = name;
    this.transport = transport;
    this.session = session;
    tickNanos = TimeUnit.NANOSECONDS.convert(session.silence()) / TICKS;
    // A JVM that has just started may be slow to seal or open its first frame.
    silentTicks.set((int) -(TimeUnit.SECONDS.toNanos(StepTimer.SECONDS) / tickNanos));
  }

  /** Returns where the peer is. */
  public String name() {
    return name;
  }

  /** Returns whether the link ended because the peer had sent nothing for too long. */
  public boolean fellSilent() {
    return fellSilent;
  }

  /** Returns the time spent in making, sealing and sending messages. */
  public long sendingNanos() {
    return sendingNanos.sum();
  }

  /** Returns the time spent in opening messages and in the receiver. */
  public long receivingNanos() {
    return receivingNanos.sum();
  }

  /** Queues a message, which the sending thread makes when its turn comes. */
  public void send(Supplier<byte[]> message) {
    outbox.add(message);
  }

  /** Drops the messages that wait, and says farewell. */
  public void finish() {
    outbox.clear();
    outbox.add(FINISH);
  }

  /** Ends the link without waiting for the peer. */
  public void abort(String reason) {
    failure.compareAndSet(null, reason);
    finish();
    transport.close();
    loops.countDown();
    loops.countDown();
  }

  /**
   * Carries messages until both sides have said farewell.
   *
   * @param watch whether silence ends the link
   * @throws IOException with the reason, if it ends in any other way
   */
  public void run(Receiver receiver, boolean watch) throws IOException {
    start("sender", this::sendAll);
    start("receiver", () -> receiveAll(receiver));
    try {
      while (!loops.await(tickNanos, TimeUnit.NANOSECONDS)) {
        if (watch && silentTicks.incrementAndGet() > TICKS) {
          fellSilent = true;
          abort("it was silent for " + session.silence().toMillis() + " ms");
        }
      }
    } catch (InterruptedException e) {
      abort("the thread was interrupted");
      Thread.currentThread().interrupt();
    }
    transport.close();
    String reason = failure.get();
    if (reason != null && !heardFarewell.get()) {
      throw new IOException(reason);
    }
  }

  private void start(String role, Loop loop) {
    Threads.start(
        role,
        () -> {
          try {
            loop.run();
            loops.countDown();
          } catch (IOException | InterruptedException | RuntimeException | Error e) {
            abort(Threads.describe(e));
          }
        });
  }

  private void sendAll() throws IOException, InterruptedException {
    while (true) {
      Supplier<byte[]> next = outbox.poll(TICKS_A_BEAT * tickNanos, TimeUnit.NANOSECONDS);
      if (next == null) {
        sendFrame(BEAT, NOTHING, 0, 0);
      } else if (next == FINISH) {
        if (failure.get() == null) {
          sendFrame(FAREWELL, NOTHING, 0, 0);
        }
        return;
      } else {
        long start = System.nanoTime();
        sendMessage(next.get());
        sendingNanos.add(System.nanoTime() - start);
      }
    }
  }

  private void sendMessage(byte[] message) throws IOException {
    int from = 0;
    for (; message.length - from > PART_BYTES; from += PART_BYTES) {
      sendFrame(PART, message, from, PART_BYTES);
    }
    sendFrame(LAST_PART, message, from, message.length - from);
  }

  private void sendFrame(byte type, byte[] message, int from, int length) throws IOException {
    plainOut[0] = type;
    System.arraycopy(message, from, plainOut, 1, length);
    transport.send(sealedOut, session.sending().seal(plainOut, 1 + length, sealedOut));
  }

  private void receiveAll(Receiver receiver) throws IOException {
    byte[] sealed = new byte[Transport.FRAME_BYTES];
    byte[] plain = new byte[Transport.FRAME_BYTES];
    Parts parts = new Parts();
    while (!heardFarewell.get()) {
      int received = transport.receive(sealed);
      long start = System.nanoTime();
      int length = session.receiving().open(sealed, received, plain) - 1;
      silentTicks.set(0);
      switch (plain[0]) {
        case BEAT -> {}
        case FAREWELL -> heardFarewell.set(true);
        case PART, LAST_PART -> {
          parts.add(plain, 1, length);
          if (plain[0] == LAST_PART) {
            parts.deliverTo(receiver);
          }
          receivingNanos.add(System.nanoTime() - start);
        }
        default -> throw new IOException("a frame has the unknown type " + plain[0]);
      }
    }
    finish();
  }
}
