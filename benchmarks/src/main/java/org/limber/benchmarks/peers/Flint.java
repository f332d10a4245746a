package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.POINTER;
import static org.limber.benchmarks.peers.Foreign.CType.SIZE;

import java.math.BigInteger;
import org.limber.benchmarks.peers.NativeMemory.Block;
import org.limber.measure.Call;
import org.limber.measure.Call.Unread;

/** FLINT's products of arrays of limbs, which use its {@code fft_small} on long operands. */
public final class Flint {
  private static final CFunction MUL =
      CFunction.of(
          Peers.FLINT_LIBRARY, SIZE, "flint_mpn_mul", POINTER, POINTER, SIZE, POINTER, SIZE);
  private static final CFunction SQR =
      CFunction.of(Peers.FLINT_LIBRARY, SIZE, "flint_mpn_sqr", POINTER, POINTER, SIZE);

  private Flint() {}

  /** Prepares {@code flint_mpn_mul}, on operands that are not zero. */
  public static Call multiply(BigInteger x, BigInteger y) {
    if (x.abs().compareTo(y.abs()) < 0) {
      return multiply(y, x);
    }
    int an = Limbs.count(x);
    int bn = Limbs.count(y);
    long a = Limbs.of(x.abs(), an).address();
    long b = Limbs.of(y.abs(), bn).address();
    Block out = NativeMemory.shared((an + bn) * Long.BYTES);
    long r = out.address();
    boolean negative = x.signum() != y.signum();
    Unread result = () -> negative ? Limbs.read(out, an + bn).negate() : Limbs.read(out, an + bn);
    return () -> result.after(MUL.call(r, a, an, b, bn));
  }

  /** Prepares {@code flint_mpn_sqr}, on a positive operand. */
  public static Call square(BigInteger x) {
    int n = Limbs.count(x);
    long a = Limbs.of(x, n).address();
    Block out = NativeMemory.shared(2 * n * Long.BYTES);
    long r = out.address();
    Unread result = () -> Limbs.read(out, 2 * n);
    return () -> result.after(SQR.call(r, a, n));
  }
}
