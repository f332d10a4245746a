package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;
import static org.limber.benchmarks.peers.Foreign.CType.VOID;

import java.math.BigInteger;
import org.limber.benchmarks.peers.Foreign.CType;
import org.limber.measure.Call;
import org.limber.measure.Call.Unread;

/**
 * OpenSSL's calls, on operands that are not negative. Each method converts its operands and returns
 * the call to time. The calls share their output and their scratch.
 */
public final class OpenSsl {
  private static final CFunction NEW = bn(POINTER, "new");
  private static final CFunction FREE = bn(VOID, "free", POINTER);
  private static final CFunction CTX_NEW = bn(POINTER, "CTX_new");
  private static final CFunction BIN2BN = bn(POINTER, "bin2bn", POINTER, INT, POINTER);
  private static final CFunction BN2BIN = bn(INT, "bn2bin", POINTER, POINTER);
  private static final CFunction NUM_BITS = bn(INT, "num_bits", POINTER);
  private static final CFunction MOD_EXP =
      bn(INT, "mod_exp", POINTER, POINTER, POINTER, POINTER, POINTER);
  private static final CFunction MOD_EXP_CONSTTIME =
      bn(INT, "mod_exp_mont_consttime", POINTER, POINTER, POINTER, POINTER, POINTER, POINTER);

  static final long OUT = NEW.call();
  static final long SCRATCH = CTX_NEW.call();
  static final Unread RESULT =
      () -> NativeMemory.readNumber((NUM_BITS.call(OUT) + 7) / 8, to -> BN2BIN.call(OUT, to));

  private OpenSsl() {}

  /** Prepares {@code BN_mod_exp}. */
  public static Call modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    long b = convert(base);
    long e = convert(exponent);
    long m = convert(modulus);
    return () -> RESULT.after(MOD_EXP.call(OUT, b, e, m, SCRATCH));
  }

  /** Prepares {@code BN_mod_exp_mont_consttime}, for an odd modulus that it has to set up. */
  public static Call modPowConstantTime(BigInteger base, BigInteger exponent, BigInteger modulus) {
    long b = convert(base);
    long e = convert(exponent);
    long m = convert(modulus);
    return () -> RESULT.after(MOD_EXP_CONSTTIME.call(OUT, b, e, m, SCRATCH, 0));
  }

  static long convert(BigInteger x) {
    byte[] bytes = x.toByteArray();
    return NativeMemory.own(BIN2BN.call(NativeMemory.copy(bytes), bytes.length, 0), FREE::call);
  }

  static CFunction bn(CType result, String name, CType... parameters) {
    return CFunction.of(Peers.OPENSSL_LIBRARY, result, "BN_" + name, parameters);
  }
}
