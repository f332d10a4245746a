package org.limber.mpj.link;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * AES-256-GCM for one direction of one link. The nonce is the count of frames so far, and is not
 * sent, so a frame that is replayed, dropped or out of order fails to open. It is not thread-safe.
 */
final class Seal {
  static final int TAG_BYTES = 16;

  private static final int NONCE_BYTES = 12;

  /** Together these pass the 5,000 calls at which HotSpot compiles a method fully. */
  private static final int WARM_UP_KEYS = 6;

  private static final int WARM_UP_LENGTHS = 1_000;

  static {
    warmUp();
  }

  private final SecretKeySpec key;
  private final Cipher cipher;
  private long frames;

  Seal(byte[] key) {
    this.key = new SecretKeySpec(key, "AES");
    try {
      cipher = Cipher.getInstance("AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This JVM lacks AES-GCM", e);
    }
  }

  /** Has the class warm up now, unless it has done so. */
  static void prepare() {}

  /** Seals the next frame, and returns its new length. */
  int seal(byte[] plain, int length, byte[] sealed) {
    try {
      return apply(Cipher.ENCRYPT_MODE, plain, length, sealed);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("AES-GCM failed", e);
    }
  }

  /** Opens the next frame, and returns its new length. */
  int open(byte[] sealed, int length, byte[] plain) throws IOException {
    try {
      if (length <= TAG_BYTES) {
        throw new IOException("a message was cut short on its way");
      }
      return apply(Cipher.DECRYPT_MODE, sealed, length, plain);
    } catch (GeneralSecurityException e) {
      throw new IOException("a message was changed, replayed or forged on its way");
    }
  }

  /**
   * The JDK uses the CPU's instructions for AES-GCM only in fully compiled code, which is 30 times
   * faster. Long frames are too few to get there before hundreds of megabytes have passed. Keys and
   * lengths vary, because a branch that was never taken would undo the compilation.
   */
  private static void warmUp() {
    byte[] plain = new byte[Transport.FRAME_BYTES];
    byte[] sealed = new byte[Transport.FRAME_BYTES];
    try {
      for (int i = 0; i < WARM_UP_KEYS; i++) {
        byte[] key = SharedKey.randomBytes();
        Seal sending = new Seal(key);
        Seal receiving = new Seal(key);
        for (int length = 0; length < WARM_UP_LENGTHS; length++) {
          int size = length == 0 ? plain.length - TAG_BYTES : length;
          receiving.open(sealed, sending.seal(plain, size, sealed), plain);
        }
      }
    } catch (IOException e) {
      throw new IllegalStateException("This JVM's AES-GCM cannot open what it sealed", e);
    }
  }

  private int apply(int mode, byte[] from, int length, byte[] to) throws GeneralSecurityException {
    byte[] nonce = ByteBuffer.allocate(NONCE_BYTES).putLong(frames++).array();
    cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce));
    return cipher.doFinal(from, 0, length, to, 0);
  }
}
