package org.limber;

import java.lang.reflect.Constructor;
import java.math.BigInteger;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Arithmetic;
import org.limber.internal.integer.Bytes;
import org.limber.internal.integer.Clojure;
import org.limber.internal.integer.Limits;
import org.limber.internal.integer.Plain;
import org.limber.internal.integer.Text;
import org.limber.internal.jni.JdkInternals;
import org.limber.internal.load.Startup;

/**
 * A {@link BigInteger} whose slow methods run in native code.
 *
 * <p>Every constructor and method gives the value that {@code BigInteger} gives, or throws its
 * exception with its message. Results are {@code FastBigInteger}s, so a chain of calls stays fast.
 * The two classes mix freely as arguments, and in {@code equals}, {@code hashCode} and {@code
 * compareTo}. Only {@link #modPow} and {@link #isProbablePrime} have timing promises, which are
 * those of {@link Limber}.
 */
public final class FastBigInteger extends BigInteger {
  private static final long serialVersionUID = 1L;

  /** Null when digits cannot be shared, and must be copied. */
  private static final @Nullable Constructor<?> SHARING =
      Startup.STARTED ? JdkInternals.sharingConstructor(FastBigInteger.class) : null;

  /** The number 0. */
  public static final FastBigInteger ZERO = valueOf(0);

  /** The number 1. */
  public static final FastBigInteger ONE = valueOf(1);

  /** The number 2. */
  public static final FastBigInteger TWO = valueOf(2);

  /** The number 10. */
  public static final FastBigInteger TEN = valueOf(10);

  /** As {@link BigInteger#BigInteger(byte[])}. */
  public FastBigInteger(byte[] val) {
    super(val);
  }

  /** As {@link BigInteger#BigInteger(byte[], int, int)}. */
  public FastBigInteger(byte[] val, int off, int len) {
    super(val, off, len);
  }

  /** As {@link BigInteger#BigInteger(int, byte[])}. */
  public FastBigInteger(int signum, byte[] magnitude) {
    super(signum, magnitude);
  }

  /** As {@link BigInteger#BigInteger(int, byte[], int, int)}. */
  public FastBigInteger(int signum, byte[] magnitude, int off, int len) {
    super(signum, magnitude, off, len);
  }

  /** As {@link BigInteger#BigInteger(int, Random)}, with the same draws from {@code rnd}. */
  public FastBigInteger(int numBits, Random rnd) {
    super(numBits, rnd);
  }

  /** As {@link BigInteger#BigInteger(int, int, Random)}, with the same draws from {@code rnd}. */
  public FastBigInteger(int bitLength, int certainty, Random rnd) {
    super(bitLength, certainty, rnd);
  }

  /** As {@link BigInteger#BigInteger(String)}. {@link #parse(String)} saves a copy. */
  public FastBigInteger(String val) {
    this(val, 10);
  }

  /** As {@link BigInteger#BigInteger(String, int)}. {@link #parse(String, int)} saves a copy. */
  public FastBigInteger(String val, int radix) {
    this(Text.parse(val, radix));
  }

  private FastBigInteger(BigInteger value) {
    super(value.signum(), Bytes.magnitude(value));
  }

  /** Returns this value as a FastBigInteger. With native code in use, it copies no digits. */
  public static FastBigInteger of(BigInteger value) {
    if (value instanceof FastBigInteger fast) {
      return fast;
    }
    return SHARING != null
        ? (FastBigInteger) JdkInternals.share(value, SHARING)
        : new FastBigInteger(value);
  }

  /** Returns this value as a plain BigInteger. With native code in use, it copies no digits. */
  public BigInteger toBigInteger() {
    return Plain.of(this);
  }

  /** As {@link BigInteger#valueOf(long)}. */
  public static FastBigInteger valueOf(long val) {
    return of(BigInteger.valueOf(val));
  }

  /** As {@link BigInteger#probablePrime}, with the same draws from {@code rnd}. */
  public static FastBigInteger probablePrime(int bitLength, Random rnd) {
    return of(BigInteger.probablePrime(bitLength, rnd));
  }

  // Native where that pays. Where the JDK's method calls others, Limber runs it on a plain view of
  // this number, so that those calls do not come back here to be wrapped.

  @Override
  public FastBigInteger multiply(BigInteger val) {
    BigInteger result = Arithmetic.multiply(this, val);
    return of(result != null ? result : super.multiply(val));
  }

  @Override
  public FastBigInteger pow(int exponent) {
    return of(Limber.pow(this, exponent));
  }

  @Override
  public FastBigInteger divide(BigInteger val) {
    BigInteger result = Arithmetic.divide(this, val);
    return of(result != null ? result : super.divide(val));
  }

  @Override
  public FastBigInteger remainder(BigInteger val) {
    BigInteger result = Arithmetic.remainder(this, val);
    return of(result != null ? result : super.remainder(val));
  }

  /**
   * {@inheritDoc}
   *
   * <p>Both are FastBigIntegers. The array is a {@code BigInteger[]}, so a caller may store any
   * BigInteger in it.
   */
  @Override
  public BigInteger[] divideAndRemainder(BigInteger val) {
    BigInteger[] result = Arithmetic.divideAndRemainder(this, val);
    return ofBoth(result != null ? result : super.divideAndRemainder(val));
  }

  @Override
  public FastBigInteger mod(BigInteger m) {
    return of(Limber.mod(this, m));
  }

  @Override
  public FastBigInteger modInverse(BigInteger m) {
    return of(Limber.modInverse(this, m));
  }

  /**
   * {@inheritDoc}
   *
   * <p>It keeps the timing promise of {@link Limber#modPow}.
   */
  @Override
  public FastBigInteger modPow(BigInteger exponent, BigInteger m) {
    return of(Limber.modPow(this, exponent, m));
  }

  @Override
  public FastBigInteger gcd(BigInteger val) {
    BigInteger result = Arithmetic.gcd(this, val);
    return of(result != null ? result : super.gcd(val));
  }

  @Override
  public FastBigInteger sqrt() {
    BigInteger result = Arithmetic.sqrt(this);
    return of(result != null ? result : super.sqrt());
  }

  /**
   * {@inheritDoc}
   *
   * <p>Both are FastBigIntegers. The array is a {@code BigInteger[]}, so a caller may store any
   * BigInteger in it.
   */
  @Override
  public BigInteger[] sqrtAndRemainder() {
    return ofBoth(Limber.sqrtAndRemainder(this));
  }

  @Override
  public FastBigInteger nextProbablePrime() {
    return of(Limber.nextProbablePrime(this));
  }

  @Override
  public boolean isProbablePrime(int certainty) {
    return Limber.isProbablePrime(this, certainty);
  }

  @Override
  public String toString(int radix) {
    String result = Arithmetic.toString(this, radix);
    return result != null ? result : super.toString(radix);
  }

  @Override
  public String toString() {
    return toString(10);
  }

  // These take linear time, which is too little to repay a native call.

  @Override
  public FastBigInteger add(BigInteger val) {
    return of(super.add(val));
  }

  @Override
  public FastBigInteger subtract(BigInteger val) {
    return of(super.subtract(val));
  }

  @Override
  public FastBigInteger abs() {
    return of(super.abs());
  }

  @Override
  public FastBigInteger negate() {
    return of(super.negate());
  }

  @Override
  public FastBigInteger min(BigInteger val) {
    return of(super.min(val));
  }

  @Override
  public FastBigInteger max(BigInteger val) {
    return of(super.max(val));
  }

  @Override
  public FastBigInteger and(BigInteger val) {
    return of(super.and(val));
  }

  @Override
  public FastBigInteger andNot(BigInteger val) {
    return of(super.andNot(val));
  }

  @Override
  public FastBigInteger or(BigInteger val) {
    return of(super.or(val));
  }

  @Override
  public FastBigInteger xor(BigInteger val) {
    return of(super.xor(val));
  }

  @Override
  public FastBigInteger not() {
    return of(super.not());
  }

  @Override
  public FastBigInteger shiftLeft(int n) {
    Limits.checkShift(this, n);
    return of(super.shiftLeft(n));
  }

  @Override
  public FastBigInteger shiftRight(int n) {
    Limits.checkShift(this, -(long) n);
    return of(super.shiftRight(n));
  }

  @Override
  public FastBigInteger setBit(int n) {
    Limits.checkBitChange(n, signum() >= 0);
    return of(super.setBit(n));
  }

  @Override
  public FastBigInteger clearBit(int n) {
    Limits.checkBitChange(n, signum() < 0);
    return of(super.clearBit(n));
  }

  @Override
  public FastBigInteger flipBit(int n) {
    Limits.checkBitChange(n, true);
    return of(super.flipBit(n));
  }

  /**
   * {@inheritDoc}
   *
   * @throws ArithmeticException only if the value does not fit and the caller is Clojure's
   *     arithmetic, which takes any subclass of BigInteger for a {@code long}. Give Clojure {@link
   *     #toBigInteger}.
   */
  @Override
  public long longValue() {
    if (bitLength() >= Long.SIZE) {
      Clojure.checkCaller();
    }
    return super.longValue();
  }

  // Later JDKs add these. Compiled for 17, a narrower return type would override nothing there.

  /**
   * As {@link #multiply}, with the help of the common pool for a product of 8 million bits or more.
   * The result is a FastBigInteger.
   */
  @SuppressWarnings("MissingOverride")
  public BigInteger parallelMultiply(BigInteger val) {
    BigInteger result = Arithmetic.parallelMultiply(this, val);
    return of(result != null ? result : super.multiply(val));
  }

  /** As {@link #root}. The result is a FastBigInteger. */
  @SuppressWarnings("MissingOverride")
  public BigInteger rootn(int n) {
    return n == 2 ? sqrt() : root(n);
  }

  /** Returns {@link #rootn} and then what its n-th power leaves, as FastBigIntegers. */
  @SuppressWarnings("MissingOverride")
  public BigInteger[] rootnAndRemainder(int n) {
    BigInteger root = rootn(n);
    return new BigInteger[] {root, subtract(root.pow(n))};
  }

  // What BigInteger lacks.

  /** As {@link Limber#lcm}. */
  public FastBigInteger lcm(BigInteger val) {
    return of(Limber.lcm(this, val));
  }

  /** As {@link Limber#extendedGcd}. The three numbers are FastBigIntegers. */
  public ExtendedGcd extendedGcd(BigInteger val) {
    ExtendedGcd result = Limber.extendedGcd(this, val);
    return new ExtendedGcd(of(result.gcd()), of(result.x()), of(result.y()));
  }

  /** As {@link Limber#root}. */
  public FastBigInteger root(int degree) {
    return of(Limber.root(this, degree));
  }

  /** As {@link Limber#jacobi}. */
  public int jacobi(BigInteger n) {
    return Limber.jacobi(this, n);
  }

  /** As {@link Limber#divideExact}. */
  public FastBigInteger divideExact(BigInteger val) {
    return of(Limber.divideExact(this, val));
  }

  /** As {@link Limber#parse(String)}. */
  public static FastBigInteger parse(String text) {
    return of(Limber.parse(text));
  }

  /** As {@link Limber#parse(String, int)}. */
  public static FastBigInteger parse(String text, int radix) {
    return of(Limber.parse(text, radix));
  }

  /** As {@link Limber#toText}. */
  public String toText(int radix) {
    return Limber.toText(this, radix);
  }

  /** As {@link Limber#fromText}. */
  public static FastBigInteger fromText(String text, int radix) {
    return of(Limber.fromText(text, radix));
  }

  /** As {@link Limber#toUnsignedBytes(BigInteger)}. */
  public byte[] toUnsignedBytes() {
    return Limber.toUnsignedBytes(this);
  }

  /** As {@link Limber#toUnsignedBytes(BigInteger, int)}. */
  public byte[] toUnsignedBytes(int length) {
    return Limber.toUnsignedBytes(this, length);
  }

  /** As {@link Limber#fromUnsignedBytes}. */
  public static FastBigInteger fromUnsignedBytes(byte[] bytes) {
    return new FastBigInteger(1, bytes);
  }

  private static BigInteger[] ofBoth(BigInteger[] pair) {
    pair[0] = of(pair[0]);
    pair[1] = of(pair[1]);
    return pair;
  }
}
