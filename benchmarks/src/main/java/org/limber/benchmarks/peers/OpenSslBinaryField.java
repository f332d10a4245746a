package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;
import static org.limber.benchmarks.peers.OpenSsl.OUT;
import static org.limber.benchmarks.peers.OpenSsl.RESULT;
import static org.limber.benchmarks.peers.OpenSsl.SCRATCH;
import static org.limber.benchmarks.peers.OpenSsl.bn;
import static org.limber.benchmarks.peers.OpenSsl.convert;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.limber.benchmarks.peers.NativeMemory.Block;
import org.limber.measure.Call;

/** OpenSSL's {@code BN_GF2m} calls, each in the form that needs no conversion of the polynomial. */
public final class OpenSslBinaryField {
  private static final CFunction MUL =
      bn(INT, "GF2m_mod_mul_arr", POINTER, POINTER, POINTER, POINTER, POINTER);
  private static final CFunction SQR =
      bn(INT, "GF2m_mod_sqr_arr", POINTER, POINTER, POINTER, POINTER);
  private static final CFunction EXP =
      bn(INT, "GF2m_mod_exp_arr", POINTER, POINTER, POINTER, POINTER, POINTER);
  private static final CFunction INV = bn(INT, "GF2m_mod_inv", POINTER, POINTER, POINTER, POINTER);

  private OpenSslBinaryField() {}

  /** Prepares a product. */
  public static Call multiply(BigInteger x, BigInteger y, BigInteger polynomial) {
    return withTwoOperands(MUL, x, y, polynomial);
  }

  /** Prepares a power. */
  public static Call pow(BigInteger x, BigInteger exponent, BigInteger polynomial) {
    return withTwoOperands(EXP, x, exponent, polynomial);
  }

  /** Prepares a square. */
  public static Call square(BigInteger x, BigInteger polynomial) {
    long a = convert(x);
    long terms = exponents(polynomial);
    return () -> RESULT.after(SQR.call(OUT, a, terms, SCRATCH));
  }

  /** Prepares an inverse. */
  public static Call inverse(BigInteger x, BigInteger polynomial) {
    long a = convert(x);
    long p = convert(polynomial);
    return () -> RESULT.after(INV.call(OUT, a, p, SCRATCH));
  }

  private static Call withTwoOperands(
      CFunction function, BigInteger x, BigInteger y, BigInteger polynomial) {
    long a = convert(x);
    long b = convert(y);
    long terms = exponents(polynomial);
    return () -> RESULT.after(function.call(OUT, a, b, terms, SCRATCH));
  }

  /** Returns the address of the exponents of the terms, from the highest, and then -1. */
  private static long exponents(BigInteger polynomial) {
    Block block = NativeMemory.allocate((polynomial.bitCount() + 1L) * Integer.BYTES);
    IntBuffer terms = block.buffer().order(ByteOrder.nativeOrder()).asIntBuffer();
    IntStream.iterate(polynomial.bitLength(), i -> i >= 0, i -> i - 1)
        .filter(polynomial::testBit)
        .forEach(terms::put);
    terms.put(-1);
    return block.address();
  }
}
