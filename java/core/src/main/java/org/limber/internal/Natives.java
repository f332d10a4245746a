package org.limber.internal;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The native methods. They trust their arguments, which {@link NativeMath} forms.
 *
 * <p>A number is an array of 32-bit words, most significant first, and a size: the array's length,
 * negated if the number is negative. An operand has no leading zero word. Results come first, as
 * zeroed arrays that are long enough. Unless it says otherwise, a method returns {@link #NO_RESULT}
 * or the signs of its results, with bit i set if result i is negative. A null {@code table} stands
 * for the thresholds in force. What each operation needs is in {@code native/include/limber.h}.
 */
final class Natives {
  /** The result does not exist. */
  static final int NO_RESULT = -1;

  private Natives() {}

  static native String version();

  static native boolean supports(int backend);

  static native int cpuFeatures();

  static native int thresholdCount();

  static native String thresholdName(int row);

  static native int thresholdMinimum(int row);

  static native int thresholdShipped(int row, int backend);

  /** Puts a back end and its thresholds in force. Returns false if the system refuses. */
  static native boolean start(int backend, int[] table);

  /** Returns the JDK's own lookup, which has access to everything. */
  static native MethodHandles.Lookup trustedLookup(Class<MethodHandles.Lookup> lookup);

  // Named algorithms. An algorithm is an ordinal of the C core's enum.

  /** Changes the table so that it runs one algorithm on a shorter operand of this many limbs. */
  static native void force(int[] table, int family, int algorithm, int limbs);

  static native int multiplyLow(
      int[] table, int[] r, int rSize, int[] a, int aSize, int[] b, int bSize, int bits);

  static native int modPowBy(
      int[] table,
      int method,
      int reduction,
      int[] r,
      int rSize,
      int[] base,
      int baseSize,
      int[] exponent,
      int exponentSize,
      int[] m,
      int mSize);

  static native int prepareReducer(
      int[] table, int reduction, int[] constants, int constantsSize, int[] m, int mSize);

  /** Reduces |a|. The constants keep their leading zeros. */
  static native int reduceBy(
      int[] table,
      int reduction,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] constants,
      int constantsSize,
      int[] m,
      int mSize);

  // Binary fields. The CPU must have carry-less products if clmul is set.

  /** Returns the field's constants, or null if the polynomial is reducible. */
  static native long @Nullable [] binaryPrepare(
      boolean clmul, int degree, int[] polynomial, int size);

  /** Runs a {@link BinaryMath.Operation}. The trace is returned, and leaves r alone. */
  static native int binaryCompute(
      boolean clmul,
      int degree,
      long[] constants,
      int operation,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize);

  // Whole numbers.

  static native int multiply(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int[] b, int bSize);

  static native int square(int @Nullable [] table, int[] r, int rSize, int[] a, int aSize);

  static native int pow(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int exponent);

  static native int divide(
      int @Nullable [] table,
      int @Nullable [] q,
      int qSize,
      int @Nullable [] r,
      int rSize,
      int[] a,
      int aSize,
      int[] d,
      int dSize);

  static native int divideExact(
      int @Nullable [] table, int[] q, int qSize, int[] a, int aSize, int[] d, int dSize);

  static native int mod(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int[] m, int mSize);

  static native int modInverse(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int[] m, int mSize);

  static native int modPow(
      int @Nullable [] table,
      int[] r,
      int rSize,
      int[] base,
      int baseSize,
      int[] exponent,
      int exponentSize,
      int[] m,
      int mSize);

  /** Takes and returns unsigned values. Needs exponent != 0 and m != 0. */
  static native long modPowLimb(int @Nullable [] table, long base, long exponent, long m);

  static native int gcd(
      int @Nullable [] table, int[] g, int gSize, int[] a, int aSize, int[] b, int bSize);

  static native int extendedGcd(
      int @Nullable [] table,
      int[] g,
      int gSize,
      int[] x,
      int xSize,
      int[] y,
      int ySize,
      int[] a,
      int aSize,
      int[] b,
      int bSize);

  /** Returns the symbol itself. */
  static native int jacobi(int @Nullable [] table, int[] a, int aSize, int[] m, int mSize);

  static native int sqrt(
      int @Nullable [] table,
      int[] s,
      int sSize,
      int @Nullable [] r,
      int rSize,
      int[] a,
      int aSize);

  static native int root(
      int @Nullable [] table, int[] r, int rSize, int[] a, int aSize, int degree);

  /** Writes the magnitude as exactly {@code digits} characters, with leading zeros. */
  static native int format(
      int @Nullable [] table, byte[] text, int from, int digits, int[] a, int aSize, int radix);

  static native int parse(
      int @Nullable [] table, int[] r, int rSize, byte[] text, int from, int digits, int radix);

  // Primes. A number is odd, and its size is positive. An effort is from Primality.effort.

  /** The search took the thread's interrupt, and cleared it. */
  static final int INTERRUPTED = -2;

  /** Returns 1 if n passes, and otherwise 0. */
  static native int testPrime(int[] n, int nSize, int effort, long seed);

  /** Replaces each of the first {@code count} efforts by what {@link #testPrime} returns. */
  static native int testPrimes(int[][] numbers, int[] efforts, int count, long seed);

  /** Returns 1 if n passes the strong Lucas test, and otherwise 0. */
  static native int passesLucas(int[] n, int nSize);

  /** See lm_search_prime. The start has exactly this many bits. */
  static native int searchPrime(
      int[] r,
      int rSize,
      int[] start,
      int startSize,
      int bits,
      int[] offsets,
      int count,
      int[] coprime,
      int coprimeSize,
      boolean safe,
      boolean interruptible,
      int effort,
      long seed);

  // Prepared moduli. A ring, a table or two factors are the words of a Prepared and then its copy.
  // Numbers here have at least one word, and may have leading zero words. An array of size 0 holds
  // an element in working form. A list comes from Packed.

  /** Returns a native copy of the words, or 0 if there is no memory for one. */
  static native long copyPrepared(int[] words, int length);

  /** Wipes and frees a copy. */
  static native void dropCopy(long copy, int length);

  /** Returns a {@link Measure}. */
  static native int measure(int what, int bits, int otherBits);

  static native int prepareRing(int[] ring, int[] m, int mSize);

  /** Runs a {@link Ring.Operation}. */
  static native int operate(
      int[] ring,
      long ringCopy,
      int operation,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize);

  /** Each job in the list is a base and an exponent, and then a modulus if the ring is null. */
  static native int powAll(
      int @Nullable [] ring,
      long ringCopy,
      int count,
      int[] r,
      int rSize,
      int[] jobs,
      int jobsSize);

  /** Each power in the list is a base and an exponent. */
  static native int productOfPowers(
      int[] ring,
      long ringCopy,
      boolean secret,
      int count,
      int[] r,
      int rSize,
      int[] powers,
      int powersSize);

  static native int prepareFixedBase(
      int[] ring, long ringCopy, int[] table, int exponentBits, int[] base, int baseSize);

  static native int fixedBasePow(
      int[] ring,
      long ringCopy,
      int[] table,
      long tableCopy,
      int[] r,
      int rSize,
      int[] exponent,
      int exponentSize);

  /** Sets n = p q. There is no result unless p and q are coprime. */
  static native int prepareFactors(
      int[] factors, int[] n, int nSize, int[] p, int pSize, int[] q, int qSize);

  static native int factoredPow(
      int[] ring,
      long ringCopy,
      int[] factors,
      long factorsCopy,
      int[] r,
      int rSize,
      int[] base,
      int baseSize,
      int[] exponentP,
      int exponentPSize,
      int[] exponentQ,
      int exponentQSize);
}
