package org.limber.internal.modular;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.limber.internal.jni.Words;
import org.limber.internal.load.Startup;
import org.limber.internal.work.Jobs;

/**
 * An immutable value of a {@link Ring}: a number whose leading zero words are kept, or an element
 * in native working form. Nothing here depends on more than signs and lengths in words.
 */
public final class Operand {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

  /** A number has at least one word, and the most significant comes first. */
  final int[] words;

  /** The length, negated for a negative number; or 0 for an element. */
  final int size;

  Operand(int[] words, int size) {
    this.words = words;
    this.size = size;
  }

  /** Returns x as an operand. */
  public static Operand of(BigInteger x) {
    if (Startup.STARTED) {
      int[] words = Words.atLeastOne(x);
      return new Operand(words, Words.sizeOf(x, words));
    }
    Operand magnitude = of(x.abs().toByteArray());
    return x.signum() < 0 ? new Operand(magnitude.words, -magnitude.size) : magnitude;
  }

  /** Reads big-endian bytes with no sign bit. */
  public static Operand of(byte[] bytes) {
    int[] words = new int[(bytes.length - 1) / Integer.BYTES + 1];
    int odd = bytes.length % Integer.BYTES;
    for (int i = 0; i < odd; i++) {
      words[0] = (words[0] << Byte.SIZE) | Byte.toUnsignedInt(bytes[i]);
    }
    for (int at = odd, i = Integer.signum(odd); at < bytes.length; at += Integer.BYTES, i++) {
      words[i] = (int) WORD.get(bytes, at);
    }
    return new Operand(words, words.length);
  }

  /** Returns room for a result with this many words. */
  static Operand number(int words) {
    return new Operand(new int[words], words);
  }

  /** Returns numbers as an unmodifiable list. */
  public static List<BigInteger> toBigIntegers(Operand[] numbers) {
    BigInteger[] results = new BigInteger[numbers.length];
    Arrays.setAll(results, i -> numbers[i].toBigInteger());
    return Jobs.results(results);
  }

  // The rest is for numbers.

  public boolean isNegative() {
    return size < 0;
  }

  public boolean isZero() {
    return isBelowBit(0);
  }

  public Operand abs() {
    return new Operand(words, words.length);
  }

  /** Returns whether the magnitude is below 2^bits. */
  public boolean isBelowBit(int bits) {
    int top = words.length - 1 - bits / Integer.SIZE;
    int above = top < 0 ? 0 : words[top] >>> (bits % Integer.SIZE);
    for (int i = 0; i < top; i++) {
      above |= words[i];
    }
    return above == 0;
  }

  public BigInteger toBigInteger() {
    return Startup.STARTED
        ? Words.result(words, isNegative() ? 1 : 0, 0)
        : new BigInteger(Integer.signum(size), toBytes(words.length * Integer.BYTES));
  }

  /** Returns the lowest {@code length} bytes of the magnitude, big-endian. */
  public byte[] toBytes(int length) {
    byte[] bytes = new byte[length];
    int at = length;
    int i = words.length;
    while (at >= Integer.BYTES && i > 0) {
      at -= Integer.BYTES;
      WORD.set(bytes, at, words[--i]);
    }
    for (int shift = 0; at > 0 && i > 0; shift += Byte.SIZE) {
      bytes[--at] = (byte) (words[i - 1] >>> shift);
    }
    return bytes;
  }

  /** Returns whether the two have the same words. */
  public boolean hasSameWords(Operand other) {
    if (size != other.size) {
      return false;
    }
    int difference = 0;
    for (int i = 0; i < words.length; i++) {
      difference |= words[i] ^ other.words[i];
    }
    return difference == 0;
  }
}
