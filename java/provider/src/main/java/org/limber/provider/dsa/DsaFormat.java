package org.limber.provider.dsa;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.util.Arrays;
import org.limber.provider.common.Der;

/** The two ways to write a DSA signature's numbers, r and s. */
enum DsaFormat {
  /** A sequence of two integers (RFC 3279, section 2.2.2). */
  DER {
    @Override
    byte[] encode(byte[] r, byte[] s) {
      return Der.of(
          Der.SEQUENCE, Der.integer(new BigInteger(1, r)), Der.integer(new BigInteger(1, s)));
    }

    @Override
    BigInteger[] decode(byte[] signature) throws SignatureException {
      ByteBuffer pair = ByteBuffer.wrap(contents(ByteBuffer.wrap(signature)));
      byte[] r = contents(pair);
      byte[] s = contents(pair);
      // Writing it again refuses wrong tags, long lengths, leading zeros and trailing bytes at
      // once.
      if (r.length == 0
          || s.length == 0
          || !Arrays.equals(
              signature,
              Der.of(
                  Der.SEQUENCE, Der.integer(new BigInteger(r)), Der.integer(new BigInteger(s))))) {
        throw malformed();
      }
      // Some signers leave out the sign byte, and the JDK accepts that.
      return new BigInteger[] {new BigInteger(1, r), new BigInteger(1, s)};
    }
  },

  /** Both at the length of q, one after the other (IEEE 1363). */
  P1363 {
    @Override
    byte[] encode(byte[] r, byte[] s) {
      return ByteBuffer.allocate(r.length + s.length).put(r).put(s).array();
    }

    @Override
    BigInteger[] decode(byte[] signature) throws SignatureException {
      if (signature.length % 2 != 0) {
        throw malformed();
      }
      int half = signature.length / 2;
      return new BigInteger[] {
        new BigInteger(1, Arrays.copyOf(signature, half)),
        new BigInteger(1, Arrays.copyOfRange(signature, half, 2 * half))
      };
    }
  };

  /** Writes r and s, each given at the length of q. */
  abstract byte[] encode(byte[] r, byte[] s);

  abstract BigInteger[] decode(byte[] signature) throws SignatureException;

  /** Reads one value of under 65,536 bytes, with any tag. */
  private static byte[] contents(ByteBuffer in) throws SignatureException {
    try {
      in.get();
      int length = Byte.toUnsignedInt(in.get());
      if (length > 0x7f) {
        length = length == 0x81 ? Byte.toUnsignedInt(in.get()) : in.getChar();
      }
      byte[] contents = new byte[length];
      in.get(contents);
      return contents;
    } catch (BufferUnderflowException e) {
      throw malformed();
    }
  }

  private static SignatureException malformed() {
    return new SignatureException("Invalid encoding for signature");
  }
}
