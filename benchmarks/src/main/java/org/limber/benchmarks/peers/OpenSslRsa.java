package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;
import static org.limber.benchmarks.peers.Foreign.CType.SIZE;
import static org.limber.benchmarks.peers.Foreign.CType.VOID;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.interfaces.RSAPrivateKey;
import org.limber.benchmarks.peers.Foreign.CType;
import org.limber.benchmarks.peers.NativeMemory.Block;
import org.limber.measure.Call;
import org.limber.measure.Call.Unread;

/** RSA signing as {@code openssl speed} times it: {@code EVP_PKEY_sign} on a context made once. */
public final class OpenSslRsa {
  private static final CFunction DECODE =
      link(POINTER, "d2i_AutoPrivateKey", POINTER, POINTER, SIZE);
  private static final CFunction FREE = link(VOID, "EVP_PKEY_free", POINTER);
  private static final CFunction CONTEXT_NEW = link(POINTER, "EVP_PKEY_CTX_new", POINTER, POINTER);
  private static final CFunction CONTEXT_FREE = link(VOID, "EVP_PKEY_CTX_free", POINTER);
  private static final CFunction SIGN_INIT = link(INT, "EVP_PKEY_sign_init", POINTER);
  private static final CFunction SIGN =
      link(INT, "EVP_PKEY_sign", POINTER, POINTER, POINTER, POINTER, SIZE);

  private OpenSslRsa() {}

  /** Prepares the PKCS #1 v1.5 signature of an encoded digest. Its answer is a buffer. */
  public static Call sign(RSAPrivateKey key, byte[] digestInfo) {
    byte[] encoded = key.getEncoded();
    long decoded =
        NativeMemory.own(
            DECODE.call(0, cell(NativeMemory.copy(encoded)), encoded.length), FREE::call);
    long context = NativeMemory.own(CONTEXT_NEW.call(decoded, 0), CONTEXT_FREE::call);
    SIGN_INIT.call(context);
    int length = (key.getModulus().bitLength() + 7) / 8;
    Block out = NativeMemory.allocate(length);
    long outLength = cell(length);
    long in = NativeMemory.copy(digestInfo);
    Unread result = () -> ByteBuffer.wrap(out.read(length));
    return () -> result.after(SIGN.call(context, out.address(), outLength, in, digestInfo.length));
  }

  private static long cell(long value) {
    return NativeMemory.copy(
        ByteBuffer.allocate(8).order(ByteOrder.nativeOrder()).putLong(value).array());
  }

  private static CFunction link(CType result, String name, CType... parameters) {
    return CFunction.of(Peers.OPENSSL_LIBRARY, result, name, parameters);
  }
}
