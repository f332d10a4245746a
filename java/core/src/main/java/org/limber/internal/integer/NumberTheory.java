package org.limber.internal.integer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.limber.ExtendedGcd;
import org.limber.internal.load.Startup;

/**
 * The operations that BigInteger lacks. Each checks its arguments and runs in native code, or else
 * in a short form built from the JDK's methods that gives the same answer. Operands must be {@link
 * Plain}.
 */
public final class NumberTheory {
  private NumberTheory() {}

  public static BigInteger divideExact(BigInteger a, BigInteger d) {
    BigInteger quotient;
    if (Crossover.divide(a, d)) {
      quotient = NativeMath.IN_FORCE.divideExact(a, d);
    } else {
      BigInteger[] parts = a.divideAndRemainder(d);
      quotient = parts[1].signum() == 0 ? parts[0] : null;
    }
    if (quotient == null) {
      throw new ArithmeticException("The division leaves a remainder");
    }
    return quotient;
  }

  public static BigInteger lcm(BigInteger a, BigInteger b) {
    BigInteger gcd = Integers.gcd(a, b);
    if (gcd.signum() == 0) {
      return BigInteger.ZERO;
    }
    boolean shorterFirst = a.bitLength() <= b.bitLength();
    return Integers.multiply(Integers.divide(shorterFirst ? a : b, gcd), shorterFirst ? b : a)
        .abs();
  }

  public static ExtendedGcd extendedGcd(BigInteger a, BigInteger b) {
    if (b.signum() == 0) {
      return new ExtendedGcd(a.abs(), BigInteger.valueOf(a.signum()), ZERO);
    }
    if (Startup.isNative()) {
      return NativeMath.IN_FORCE.extendedGcd(a, b);
    }
    BigInteger gcd = a.gcd(b);
    BigInteger period = b.abs().divide(gcd);
    BigInteger inverse = a.abs().divide(gcd).modInverse(period);
    BigInteger smallest =
        inverse.compareTo(period.shiftRight(1)) > 0 ? inverse.subtract(period) : inverse;
    BigInteger x = a.signum() < 0 ? smallest.negate() : smallest;
    return new ExtendedGcd(gcd, x, gcd.subtract(a.multiply(x)).divide(b));
  }

  public static int jacobi(BigInteger a, BigInteger n) {
    if (n.signum() <= 0 || !n.testBit(0)) {
      throw new ArithmeticException("The Jacobi symbol needs an odd, positive modulus");
    }
    if (Startup.isNative()) {
      return NativeMath.IN_FORCE.jacobi(a, n);
    }
    int symbol = 1;
    BigInteger lower = n;
    BigInteger upper = a.mod(n);
    while (upper.signum() != 0) {
      int twos = upper.getLowestSetBit();
      BigInteger odd = upper.shiftRight(twos);
      // (2 / n) is -1 for n = 3 or 5 mod 8, and reciprocity negates when both are 3 mod 4.
      boolean fromTwos = twos % 2 != 0 && lower.testBit(1) != lower.testBit(2);
      boolean fromSwap = odd.testBit(1) && lower.testBit(1);
      symbol = fromTwos != fromSwap ? -symbol : symbol;
      upper = lower.mod(odd);
      lower = odd;
    }
    return lower.equals(ONE) ? symbol : 0;
  }

  public static BigInteger root(BigInteger a, int degree) {
    if (degree <= 0) {
      throw new ArithmeticException("Non-positive root degree");
    }
    if (a.signum() < 0 && degree % 2 == 0) {
      throw new ArithmeticException("Negative radicand with even root degree");
    }
    if (degree == 1) {
      return a;
    }
    if (Limits.magnitudeBits(a) <= degree) {
      return BigInteger.valueOf(a.signum());
    }
    if (Startup.isNative()) {
      return NativeMath.IN_FORCE.root(a, degree);
    }
    BigInteger root = newtonRoot(a.abs(), degree);
    return a.signum() < 0 ? root.negate() : root;
  }

  /** Newton's steps fall to the root from any start above it. The root of the top half is close. */
  private static BigInteger newtonRoot(BigInteger a, int degree) {
    int rootBits = (a.bitLength() - 1) / degree + 1;
    // A step from further off than 1 / degree gains little, so a short root is found bit by bit.
    if (rootBits <= 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(degree))) {
      BigInteger root = ZERO;
      for (int bit = rootBits - 1; bit >= 0; bit--) {
        root = root.setBit(bit).pow(degree).compareTo(a) <= 0 ? root.setBit(bit) : root;
      }
      return root;
    }
    int low = rootBits / 2;
    BigInteger next = newtonRoot(a.shiftRight(low * degree), degree).add(ONE).shiftLeft(low);
    BigInteger root;
    do {
      root = next;
      BigInteger sum =
          root.multiply(BigInteger.valueOf(degree - 1L)).add(a.divide(root.pow(degree - 1)));
      next = sum.divide(BigInteger.valueOf(degree));
    } while (next.compareTo(root) < 0);
    return root;
  }
}
