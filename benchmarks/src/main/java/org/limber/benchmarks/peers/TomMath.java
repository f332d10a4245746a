package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;
import static org.limber.benchmarks.peers.Foreign.CType.SIZE;
import static org.limber.benchmarks.peers.Foreign.CType.VOID;

import java.math.BigInteger;
import org.limber.benchmarks.peers.Foreign.CType;
import org.limber.measure.Call;
import org.limber.measure.Call.Unread;

/**
 * LibTomMath's calls, on operands that are not negative. Each method converts its operands and
 * returns the call to time. The calls share their output.
 */
public final class TomMath {
  private static final int MP_INT_BYTES = 24;

  private static final CFunction INIT = mp(INT, "init", POINTER);
  private static final CFunction CLEAR = mp(VOID, "clear", POINTER);
  private static final CFunction FROM_UBIN = mp(INT, "from_ubin", POINTER, POINTER, SIZE);
  private static final CFunction TO_UBIN = mp(INT, "to_ubin", POINTER, POINTER, SIZE, POINTER);
  private static final CFunction UBIN_SIZE = mp(SIZE, "ubin_size", POINTER);
  private static final CFunction EXPTMOD = mp(INT, "exptmod", POINTER, POINTER, POINTER, POINTER);
  private static final CFunction MUL = mp(INT, "mul", POINTER, POINTER, POINTER);
  private static final CFunction SQR = mp(INT, "sqr", POINTER, POINTER);
  private static final CFunction INVMOD = mp(INT, "invmod", POINTER, POINTER, POINTER);

  private static final long OUT = init(NativeMemory.allocateForGood(MP_INT_BYTES));
  private static final Unread RESULT = TomMath::readOut;

  private TomMath() {}

  /** Prepares {@code mp_exptmod}. */
  public static Call modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    long b = convert(base);
    long e = convert(exponent);
    long m = convert(modulus);
    return () -> RESULT.after(EXPTMOD.call(b, e, m, OUT));
  }

  /** Prepares {@code mp_mul}. */
  public static Call multiply(BigInteger x, BigInteger y) {
    long a = convert(x);
    long b = convert(y);
    return () -> RESULT.after(MUL.call(a, b, OUT));
  }

  /** Prepares {@code mp_sqr}. */
  public static Call square(BigInteger x) {
    long a = convert(x);
    return () -> RESULT.after(SQR.call(a, OUT));
  }

  /** Prepares {@code mp_invmod}. */
  public static Call modInverse(BigInteger x, BigInteger modulus) {
    long a = convert(x);
    long m = convert(modulus);
    return () -> RESULT.after(INVMOD.call(a, m, OUT));
  }

  private static long init(long number) {
    INIT.call(number);
    return number;
  }

  private static long convert(BigInteger x) {
    long number =
        NativeMemory.own(init(NativeMemory.allocate(MP_INT_BYTES).address()), CLEAR::call);
    byte[] bytes = x.toByteArray();
    FROM_UBIN.call(number, NativeMemory.copy(bytes), bytes.length);
    return number;
  }

  private static BigInteger readOut() {
    long length = UBIN_SIZE.call(OUT);
    return NativeMemory.readNumber(length, bytes -> TO_UBIN.call(OUT, bytes, length, 0));
  }

  private static CFunction mp(CType result, String name, CType... parameters) {
    return CFunction.of(Peers.TOMMATH_LIBRARY, result, "mp_" + name, parameters);
  }
}
