package org.limber.mpj.link;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;

/**
 * Each side proves that it holds the shared key, and both derive fresh keys.
 *
 * <p>There are four rounds of fixed length, and in each the worker speaks first: the magic line,
 * the version, a number with a fresh X25519 key, and a proof. A proof is an HMAC of the first three
 * rounds under the shared key. So is each session key, which also covers the X25519 secret; that
 * gives forward secrecy. Each has its own label. The coordinator sends nothing that depends on the
 * shared key until the worker has proved it. The first two rounds must stay the same in every
 * version.
 */
final class Handshake {
  /** It ends a line, so that a server of some text protocol answers and does not wait. */
  static final byte[] MAGIC = "limber cluster\n".getBytes(US_ASCII);

  static final int VERSION_BYTES = 48;

  /** Reliable bytes to and from the peer. */
  interface Wire {
    void send(byte[] bytes) throws IOException;

    /** Returns exactly this many bytes. */
    byte[] receive(int length) throws IOException;
  }

  /**
   * What the two sides agreed.
   *
   * @param silence the coordinator's limit on silence, which the worker adopts
   * @param ticket a number of the worker's choice
   */
  record Session(Seal sending, Seal receiving, Duration silence, long ticket) {}

  private final Wire wire;
  private final SharedKey key;
  private final boolean worker;
  private final ByteArrayOutputStream transcript = new ByteArrayOutputStream();
  private final EphemeralKey ours = new EphemeralKey();
  private byte[] theirKey = {};

  private Handshake(Wire wire, SharedKey key, boolean worker) throws IOException {
    this.wire = wire;
    this.key = key;
    this.worker = worker;
  }

  /** Does the slow first-time work of a JVM, which must not count against a peer's time. */
  static void prepare() throws IOException {
    EphemeralKey key = new EphemeralKey();
    byte[] unused = key.agree(key.publicKey());
    Seal.prepare();
  }

  static Session asWorker(Wire wire, SharedKey key, long ticket) throws IOException {
    Handshake shake = new Handshake(wire, key, true);
    long silenceMillis = shake.greet(ticket);
    wire.send(shake.derive("worker's proof"));
    if (!MessageDigest.isEqual(
        wire.receive(SharedKey.BYTES), shake.derive("coordinator's proof"))) {
      throw wrongKey();
    }
    return shake.session(Duration.ofMillis(silenceMillis), ticket);
  }

  static Session asCoordinator(Wire wire, SharedKey key, Duration silence) throws IOException {
    Handshake shake = new Handshake(wire, key, false);
    long ticket = shake.greet(silence.toMillis());
    if (!MessageDigest.isEqual(wire.receive(SharedKey.BYTES), shake.derive("worker's proof"))) {
      wire.send(new byte[SharedKey.BYTES]);
      throw wrongKey();
    }
    wire.send(shake.derive("coordinator's proof"));
    return shake.session(silence, ticket);
  }

  /** Runs the first three rounds, and returns the peer's number. */
  private long greet(long number) throws IOException {
    if (!Arrays.equals(round(MAGIC), MAGIC)) {
      throw new IOException(
          "the other side is not a Limber " + (worker ? "coordinator" : "worker"));
    }
    byte[] version = version();
    byte[] theirs = round(version);
    if (!Arrays.equals(theirs, version)) {
      throw new IOException(
          "the other side runs Limber "
              + printable(theirs)
              + " and this side runs "
              + printable(version)
              + "; the versions must be the same");
    }
    byte[] publicKey = ours.publicKey();
    ByteBuffer hello = ByteBuffer.allocate(Long.BYTES + publicKey.length);
    byte[] answer = round(hello.putLong(number).put(publicKey).array());
    theirKey = Arrays.copyOfRange(answer, Long.BYTES, answer.length);
    return ByteBuffer.wrap(answer).getLong();
  }

  private byte[] round(byte[] mine) throws IOException {
    if (worker) {
      wire.send(mine);
    }
    byte[] theirs = wire.receive(mine.length);
    if (!worker) {
      wire.send(mine);
    }
    transcript.writeBytes(worker ? mine : theirs);
    transcript.writeBytes(worker ? theirs : mine);
    return theirs;
  }

  private Session session(Duration silence, long ticket) throws IOException {
    transcript.writeBytes(ours.agree(theirKey));
    Seal down = new Seal(derive("to the worker"));
    Seal up = new Seal(derive("to the coordinator"));
    return new Session(worker ? up : down, worker ? down : up, silence, ticket);
  }

  private byte[] derive(String purpose) {
    return key.derive(purpose, transcript.toByteArray());
  }

  private static IOException wrongKey() {
    return new IOException("the worker and the coordinator have different keys");
  }

  static byte[] version() throws IOException {
    try (InputStream in = World.resource("version.txt")) {
      return Arrays.copyOf(printable(in.readAllBytes()).getBytes(US_ASCII), VERSION_BYTES);
    }
  }

  /** A stranger's bytes must not write lines or escapes into a log. */
  private static String printable(byte[] text) {
    return new String(text, US_ASCII).replaceAll("[^\\p{Graph}]", "");
  }
}
