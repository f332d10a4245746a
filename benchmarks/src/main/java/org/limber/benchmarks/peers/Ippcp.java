package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.interfaces.RSAPrivateCrtKey;
import java.util.function.LongUnaryOperator;
import org.limber.Limber;
import org.limber.benchmarks.peers.Foreign.CType;
import org.limber.benchmarks.peers.NativeMemory.Block;
import org.limber.measure.Call;
import org.limber.measure.Call.Unread;

/**
 * Intel's ippcp, whose private RSA operation is one constant-time power on AVX-512 IFMA. A key is
 * set up beforehand, so unlike the other contenders it does not pay to prepare its modulus.
 */
public final class Ippcp {
  private static final CFunction NUMBER_SIZE = ipps("BigNumGetSize", INT, POINTER);
  private static final CFunction NUMBER_INIT = ipps("BigNumInit", INT, POINTER);
  private static final CFunction FROM_BYTES = ipps("SetOctString_BN", POINTER, INT, POINTER);
  private static final CFunction TO_BYTES = ipps("GetOctString_BN", POINTER, INT, POINTER);
  private static final CFunction KEY_SIZE = ipps("RSA_GetSizePrivateKeyType1", INT, INT, POINTER);
  private static final CFunction KEY_INIT = ipps("RSA_InitPrivateKeyType1", INT, INT, POINTER, INT);
  private static final CFunction KEY_SET =
      ipps("RSA_SetPrivateKeyType1", POINTER, POINTER, POINTER);
  private static final CFunction CRT_KEY_SIZE =
      ipps("RSA_GetSizePrivateKeyType2", INT, INT, POINTER);
  private static final CFunction CRT_KEY_INIT =
      ipps("RSA_InitPrivateKeyType2", INT, INT, POINTER, INT);
  private static final CFunction CRT_KEY_SET =
      ipps("RSA_SetPrivateKeyType2", POINTER, POINTER, POINTER, POINTER, POINTER, POINTER);
  private static final CFunction SCRATCH_SIZE =
      ipps("RSA_GetBufferSizePrivateKey", POINTER, POINTER);
  private static final CFunction DECRYPT = ipps("RSA_Decrypt", POINTER, POINTER, POINTER, POINTER);

  private Ippcp() {}

  /**
   * Prepares {@code ippsRSA_Decrypt} on a key of type 1, which is an odd modulus and an exponent.
   */
  public static Call modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    int bits = modulus.bitLength();
    int size = size(to -> KEY_SIZE.call(bits, exponent.bitLength(), to));
    long key = NativeMemory.allocate(size).address();
    check(KEY_INIT.call(bits, exponent.bitLength(), key, size));
    check(KEY_SET.call(convert(modulus), convert(exponent), key));
    long out = number(bits);
    return decrypt(key, convert(base), out, () -> new BigInteger(1, read(out, bits)));
  }

  /**
   * Prepares the PKCS #1 v1.5 signature of an encoded digest, as {@code ippsRSA_Decrypt} on a key
   * of type 2. The padding is made beforehand, and ippcp neither blinds nor checks its result.
   */
  public static Call sign(RSAPrivateCrtKey rsa, byte[] digestInfo) {
    int pBits = rsa.getPrimeP().bitLength();
    int qBits = rsa.getPrimeQ().bitLength();
    int size = size(to -> CRT_KEY_SIZE.call(pBits, qBits, to));
    long key = NativeMemory.allocate(size).address();
    check(CRT_KEY_INIT.call(pBits, qBits, key, size));
    check(
        CRT_KEY_SET.call(
            convert(rsa.getPrimeP()),
            convert(rsa.getPrimeQ()),
            convert(rsa.getPrimeExponentP()),
            convert(rsa.getPrimeExponentQ()),
            convert(rsa.getCrtCoefficient()),
            key));
    int bits = rsa.getModulus().bitLength();
    long out = number(bits);
    return decrypt(
        key, convert(padded(digestInfo, bytes(bits))), out, () -> ByteBuffer.wrap(read(out, bits)));
  }

  /** Returns the bytes 00 01 ff ... ff 00, followed by the message. */
  private static BigInteger padded(byte[] message, int length) {
    return BigInteger.ONE
        .shiftLeft(Byte.SIZE * (length - 2) + 1)
        .subtract(BigInteger.ONE.shiftLeft(Byte.SIZE * (message.length + 1)))
        .add(new BigInteger(1, message));
  }

  private static Call decrypt(long key, long in, long out, Unread result) {
    long scratch = NativeMemory.shared(size(to -> SCRATCH_SIZE.call(to, key))).address();
    return () -> result.after(DECRYPT.call(in, out, key, scratch));
  }

  private static long number(int bits) {
    int words = (bits + Integer.SIZE - 1) / Integer.SIZE;
    long number = NativeMemory.allocate(size(to -> NUMBER_SIZE.call(words, to))).address();
    check(NUMBER_INIT.call(words, number));
    return number;
  }

  private static long convert(BigInteger x) {
    int length = bytes(Math.max(x.bitLength(), 1));
    long number = number(Byte.SIZE * length);
    check(FROM_BYTES.call(NativeMemory.copy(Limber.toUnsignedBytes(x, length)), length, number));
    return number;
  }

  private static byte[] read(long number, int bits) {
    Block block = NativeMemory.allocate(bytes(bits));
    check(TO_BYTES.call(block.address(), bytes(bits), number));
    return block.read(bytes(bits));
  }

  /** Returns the size that a function stores at the address which it is given. */
  private static int size(LongUnaryOperator query) {
    Block cell = NativeMemory.allocate(Integer.BYTES);
    check(query.applyAsLong(cell.address()));
    return cell.buffer().order(ByteOrder.nativeOrder()).getInt(0);
  }

  private static int bytes(int bits) {
    return (bits + Byte.SIZE - 1) / Byte.SIZE;
  }

  private static void check(long status) {
    if (status != 0) {
      throw new IllegalStateException("ippcp gave the status " + status);
    }
  }

  private static CFunction ipps(String name, CType... parameters) {
    return CFunction.of(Peers.IPPCP_LIBRARY, INT, "ipps" + name, parameters);
  }
}
