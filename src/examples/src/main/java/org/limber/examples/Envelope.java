package org.limber.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.interfaces.RSAKey;
import java.security.spec.MGF1ParameterSpec;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import javax.crypto.spec.SecretKeySpec;

/**
 * Encrypts a message of any length for an RSA key, in constant memory.
 *
 * <p>An envelope is a header and one OAEP block, whose label is the header. The block holds a
 * message that fits. Otherwise it holds an AES key, and the message follows in AES-GCM segments.
 * Each segment's nonce is its index and whether it is the last, so a segment that is moved or
 * missing is an error (the STREAM construction of Hoang, Reyhanitabar, Rogaway and Vizar, 2015).
 *
 * <p>Anyone with the public key can make an envelope: it says nothing about its sender.
 *
 * @param rsa the provider that does the RSA
 */
record Envelope(Provider rsa) {
  static final int SEGMENT = 1 << 16;
  static final int TAG = 16;

  private static final byte[] SHORT = "RSA-OAEP\n".getBytes(UTF_8);
  private static final byte[] LONG = "RSA+AGCM\n".getBytes(UTF_8);

  /** What OAEP with SHA-256 takes of a block. */
  private static final int OAEP_OVERHEAD = 2 * 32 + 2;

  void seal(PublicKey key, InputStream source, OutputStream out)
      throws IOException, GeneralSecurityException {
    InputStream in = new BufferedInputStream(source);
    int capacity = blockLength(key) - OAEP_OVERHEAD;
    in.mark(capacity + 1);
    byte[] start = in.readNBytes(capacity + 1);
    if (start.length <= capacity) {
      out.write(SHORT);
      out.write(oaep(Cipher.ENCRYPT_MODE, key, SHORT).doFinal(start));
      return;
    }
    in.reset();
    KeyGenerator generator = KeyGenerator.getInstance("AES");
    generator.init(256);
    SecretKey aes = generator.generateKey();
    out.write(LONG);
    out.write(oaep(Cipher.WRAP_MODE, key, LONG).wrap(aes));
    segments(Cipher.ENCRYPT_MODE, aes, in, out);
  }

  /** Writes each segment once it is authenticated. After an error, throw the output away. */
  void open(PrivateKey key, InputStream in, OutputStream out)
      throws IOException, GeneralSecurityException {
    byte[] header = in.readNBytes(SHORT.length);
    if (!Arrays.equals(header, SHORT) && !Arrays.equals(header, LONG)) {
      throw new IOException("This is not an encrypted file, or its header is damaged");
    }
    byte[] contents;
    try {
      contents = oaep(Cipher.DECRYPT_MODE, key, header).doFinal(in.readNBytes(blockLength(key)));
    } catch (BadPaddingException e) {
      throw new IOException("The key is wrong, or the file is damaged", e);
    }
    if (Arrays.equals(header, LONG) && contents.length == 32) {
      segments(Cipher.DECRYPT_MODE, new SecretKeySpec(contents, "AES"), in, out);
    } else if (Arrays.equals(header, SHORT) && in.read() < 0) {
      out.write(contents);
    } else {
      throw new IOException("The file is damaged: its length does not match its header");
    }
  }

  /** The last segment is the only one that is not full, so it may be empty. */
  private static void segments(int mode, SecretKey key, InputStream in, OutputStream out)
      throws IOException, GeneralSecurityException {
    int tag = mode == Cipher.DECRYPT_MODE ? TAG : 0;
    byte[] segment = new byte[SEGMENT + tag];
    byte[] result = new byte[SEGMENT + TAG];
    Cipher gcm = Cipher.getInstance("AES/GCM/NoPadding");
    boolean last = false;
    for (long index = 0; !last; index++) {
      int length = in.readNBytes(segment, 0, segment.length);
      if (length < tag) {
        throw new IOException("The file is damaged: it ends before its last segment");
      }
      last = length < segment.length;
      byte[] nonce = ByteBuffer.allocate(12).putLong(index).putInt(last ? 1 : 0).array();
      gcm.init(mode, key, new GCMParameterSpec(8 * TAG, nonce));
      try {
        out.write(result, 0, gcm.doFinal(segment, 0, length, result));
      } catch (AEADBadTagException e) {
        throw new IOException(
            "The file is damaged: segment " + index + " was changed, moved or cut", e);
      }
    }
  }

  private Cipher oaep(int mode, Key key, byte[] label) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPPadding", rsa);
    cipher.init(
        mode,
        key,
        new OAEPParameterSpec(
            "SHA-256", "MGF1", MGF1ParameterSpec.SHA256, new PSource.PSpecified(label)));
    return cipher;
  }

  private static int blockLength(Key key) {
    return (((RSAKey) key).getModulus().bitLength() + 7) / 8;
  }
}
