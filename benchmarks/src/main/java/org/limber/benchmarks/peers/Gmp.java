package org.limber.benchmarks.peers;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;
import static org.limber.benchmarks.peers.Foreign.CType.SIZE;
import static org.limber.benchmarks.peers.Foreign.CType.VOID;

import java.math.BigInteger;
import java.util.List;
import org.limber.benchmarks.peers.Foreign.CType;
import org.limber.benchmarks.peers.NativeMemory.Block;
import org.limber.measure.Call;
import org.limber.measure.Call.Unread;

/**
 * GMP's calls. Each method converts its operands and returns the call to time. The calls share
 * their outputs, so GMP allocates none once they have grown.
 */
public final class Gmp {
  private static final int MPZ_BYTES = 16;

  private static final CFunction INIT = mpz(VOID, "init", POINTER);
  private static final CFunction CLEAR = mpz(VOID, "clear", POINTER);
  private static final CFunction IMPORT =
      mpz(VOID, "import", POINTER, SIZE, INT, SIZE, INT, SIZE, POINTER);
  private static final CFunction EXPORT =
      mpz(POINTER, "export", POINTER, POINTER, INT, SIZE, INT, SIZE, POINTER);
  private static final CFunction SIZEINBASE = mpz(SIZE, "sizeinbase", POINTER, INT);
  private static final CFunction NEG = mpz(VOID, "neg", POINTER, POINTER);
  private static final CFunction CMP_SI = mpz(INT, "cmp_si", POINTER, SIZE);
  private static final CFunction POWM = mpz(VOID, "powm", POINTER, POINTER, POINTER, POINTER);
  private static final CFunction MUL = mpz(VOID, "mul", POINTER, POINTER, POINTER);
  private static final CFunction TDIV_QR = mpz(VOID, "tdiv_qr", POINTER, POINTER, POINTER, POINTER);
  private static final CFunction MOD = mpz(VOID, "mod", POINTER, POINTER, POINTER);
  private static final CFunction DIVEXACT = mpz(VOID, "divexact", POINTER, POINTER, POINTER);
  private static final CFunction POW_UI = mpz(VOID, "pow_ui", POINTER, POINTER, SIZE);
  private static final CFunction ROOT = mpz(INT, "root", POINTER, POINTER, SIZE);
  private static final CFunction LCM = mpz(VOID, "lcm", POINTER, POINTER, POINTER);
  private static final CFunction GCDEXT =
      mpz(VOID, "gcdext", POINTER, POINTER, POINTER, POINTER, POINTER);
  private static final CFunction GCD = mpz(VOID, "gcd", POINTER, POINTER, POINTER);
  private static final CFunction INVERT = mpz(INT, "invert", POINTER, POINTER, POINTER);
  private static final CFunction JACOBI = mpz(INT, "jacobi", POINTER, POINTER);
  private static final CFunction SQRT = mpz(VOID, "sqrt", POINTER, POINTER);
  private static final CFunction GET_STR = mpz(POINTER, "get_str", POINTER, INT, POINTER);
  private static final CFunction SET_STR = mpz(INT, "set_str", POINTER, POINTER, INT);

  private static final long OUT = init(NativeMemory.allocateForGood(MPZ_BYTES));
  private static final long SECOND = init(NativeMemory.allocateForGood(MPZ_BYTES));
  private static final long THIRD = init(NativeMemory.allocateForGood(MPZ_BYTES));
  private static final Unread RESULT = () -> read(OUT);
  private static final Unread BOTH_RESULTS = () -> List.of(read(OUT), read(SECOND));

  private Gmp() {}

  /** Prepares {@code mpz_powm}. */
  public static Call modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    long b = convert(base);
    long e = convert(exponent);
    long m = convert(modulus);
    return () -> RESULT.after(POWM.call(OUT, b, e, m));
  }

  /** Prepares {@code mpz_mul}. */
  public static Call multiply(BigInteger x, BigInteger y) {
    long a = convert(x);
    long b = convert(y);
    return () -> RESULT.after(MUL.call(OUT, a, b));
  }

  /** Prepares {@code mpz_mul} with one operand twice, which GMP takes as a square. */
  public static Call square(BigInteger x) {
    long a = convert(x);
    return () -> RESULT.after(MUL.call(OUT, a, a));
  }

  /** Prepares {@code mpz_tdiv_qr}. */
  public static Call divideAndRemainder(BigInteger dividend, BigInteger divisor) {
    long n = convert(dividend);
    long d = convert(divisor);
    return () -> BOTH_RESULTS.after(TDIV_QR.call(OUT, SECOND, n, d));
  }

  /** Prepares {@code mpz_mod}. */
  public static Call mod(BigInteger x, BigInteger modulus) {
    long a = convert(x);
    long m = convert(modulus);
    return () -> RESULT.after(MOD.call(OUT, a, m));
  }

  /** Prepares {@code mpz_divexact}. */
  public static Call divideExact(BigInteger dividend, BigInteger divisor) {
    long n = convert(dividend);
    long d = convert(divisor);
    return () -> RESULT.after(DIVEXACT.call(OUT, n, d));
  }

  /** Prepares {@code mpz_pow_ui}. */
  public static Call pow(BigInteger x, int exponent) {
    long a = convert(x);
    return () -> RESULT.after(POW_UI.call(OUT, a, exponent));
  }

  /** Prepares {@code mpz_root}. */
  public static Call root(BigInteger x, int degree) {
    long a = convert(x);
    return () -> RESULT.after(ROOT.call(OUT, a, degree));
  }

  /** Prepares {@code mpz_lcm}. */
  public static Call lcm(BigInteger x, BigInteger y) {
    long a = convert(x);
    long b = convert(y);
    return () -> RESULT.after(LCM.call(OUT, a, b));
  }

  /** Prepares {@code mpz_gcdext} with both cofactors. The call's result is the divisor. */
  public static Call extendedGcd(BigInteger x, BigInteger y) {
    long a = convert(x);
    long b = convert(y);
    return () -> RESULT.after(GCDEXT.call(OUT, SECOND, THIRD, a, b));
  }

  /** Prepares {@code mpz_gcd}. */
  public static Call gcd(BigInteger x, BigInteger y) {
    long a = convert(x);
    long b = convert(y);
    return () -> RESULT.after(GCD.call(OUT, a, b));
  }

  /** Prepares {@code mpz_invert}. */
  public static Call modInverse(BigInteger x, BigInteger modulus) {
    long a = convert(x);
    long m = convert(modulus);
    return () -> RESULT.after(INVERT.call(OUT, a, m));
  }

  /** Prepares {@code mpz_jacobi}. */
  public static Call jacobi(BigInteger x, BigInteger modulus) {
    long a = convert(x);
    long m = convert(modulus);
    return () -> (int) JACOBI.call(a, m);
  }

  /** Prepares {@code mpz_sqrt}. */
  public static Call sqrt(BigInteger x) {
    long a = convert(x);
    return () -> RESULT.after(SQRT.call(OUT, a));
  }

  /** Prepares {@code mpz_get_str}, into a buffer that is already there. */
  public static Call toText(BigInteger x, int radix) {
    long a = convert(x);
    long room = SIZEINBASE.call(a, radix) + 2;
    Block text = NativeMemory.allocate(room);
    long address = text.address();
    Unread result = () -> new String(text.read(room), US_ASCII).trim();
    return () -> result.after(GET_STR.call(address, radix, a));
  }

  /** Prepares {@code mpz_set_str}. */
  public static Call parse(String digits, int radix) {
    long text = NativeMemory.copy(digits.getBytes(US_ASCII));
    return () -> RESULT.after(SET_STR.call(OUT, text, radix));
  }

  private static long init(long mpz) {
    INIT.call(mpz);
    return mpz;
  }

  private static long convert(BigInteger x) {
    long mpz = NativeMemory.own(init(NativeMemory.allocate(MPZ_BYTES).address()), CLEAR::call);
    byte[] bytes = x.abs().toByteArray();
    IMPORT.call(mpz, bytes.length, 1, 1, 1, 0, NativeMemory.copy(bytes));
    if (x.signum() < 0) {
      NEG.call(mpz, mpz);
    }
    return mpz;
  }

  private static BigInteger read(long mpz) {
    BigInteger magnitude =
        NativeMemory.readNumber(
            SIZEINBASE.call(mpz, 256), bytes -> EXPORT.call(bytes, 0, 1, 1, 1, 0, mpz));
    return CMP_SI.call(mpz, 0) < 0 ? magnitude.negate() : magnitude;
  }

  private static CFunction mpz(CType result, String name, CType... parameters) {
    return CFunction.of(Peers.GMP_LIBRARY, result, "__gmpz_" + name, parameters);
  }
}
