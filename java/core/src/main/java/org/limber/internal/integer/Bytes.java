package org.limber.internal.integer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;

/** Magnitudes as big-endian bytes. */
public final class Bytes {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

  private Bytes() {}

  /** Returns |x|, perhaps with leading zeros. */
  public static byte[] magnitude(BigInteger x) {
    if (!Startup.STARTED) {
      return x.abs().toByteArray();
    }
    int[] words = Words.words(x);
    byte[] bytes = new byte[words.length * Integer.BYTES];
    for (int i = 0; i < words.length; i++) {
      WORD.set(bytes, i * Integer.BYTES, words[i]);
    }
    return bytes;
  }

  /** Returns x in as few bytes as it needs. */
  public static byte[] unsigned(BigInteger x) {
    return unsigned(x, byteLength(x));
  }

  /** Returns x in exactly this many bytes. */
  public static byte[] unsigned(BigInteger x, int length) {
    if (length < 0) {
      throw new IllegalArgumentException("Negative length: " + length);
    }
    if (x.signum() < 0) {
      throw new ArithmeticException("A negative number has no unsigned bytes");
    }
    byte[] magnitude = magnitude(x);
    if (magnitude.length == length) {
      return magnitude;
    }
    int count = Math.min(magnitude.length, length);
    int dropped = 0;
    for (int i = 0; i < magnitude.length - count; i++) {
      dropped |= magnitude[i];
    }
    if (dropped != 0) {
      throw new ArithmeticException(
          "The number needs " + byteLength(x) + " bytes, but the length is " + length);
    }
    byte[] bytes = new byte[length];
    System.arraycopy(magnitude, magnitude.length - count, bytes, length - count, count);
    // The number may be a key, and the caller cannot reach this copy to wipe it.
    Arrays.fill(magnitude, (byte) 0);
    return bytes;
  }

  private static int byteLength(BigInteger x) {
    return (int) ((x.bitLength() + Byte.SIZE - 1L) / Byte.SIZE);
  }
}
