package org.limber.provider.common;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import org.limber.Limber;

/** Writes the few values of X.690's distinguished encoding that signatures and keys need. */
public final class Der {
  public static final int INTEGER = 2;
  public static final int BIT_STRING = 3;
  public static final int OCTET_STRING = 4;
  public static final int NULL = 5;
  public static final int OID = 6;
  public static final int SEQUENCE = 0x30;

  private Der() {}

  /** Returns the value that has this tag, and these parts as its contents. */
  public static byte[] of(int tag, byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream(length + 6);
    out.write(tag);
    if (length < 0x80) {
      out.write(length);
    } else {
      byte[] digits = Limber.toUnsignedBytes(BigInteger.valueOf(length));
      out.write(0x80 | digits.length);
      out.writeBytes(digits);
    }
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  public static byte[] integer(BigInteger value) {
    return of(INTEGER, value.toByteArray());
  }

  public static byte[] oid(String dotted) {
    int[] arcs = Arrays.stream(dotted.split("\\.")).mapToInt(Integer::parseInt).toArray();
    arcs[1] += 40 * arcs[0];
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int i = 1; i < arcs.length; i++) {
      for (int shift = 28; shift > 0; shift -= 7) {
        if (arcs[i] >> shift != 0) {
          out.write(0x80 | (arcs[i] >> shift));
        }
      }
      out.write(arcs[i] & 0x7f);
    }
    return of(OID, out.toByteArray());
  }
}
