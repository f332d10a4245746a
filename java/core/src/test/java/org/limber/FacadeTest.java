package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** Making FastBigIntegers, and mixing them with the rest of the JDK. */
@EveryBackend
@AlsoWithoutNative
class FacadeTest {
  private final Operands operands = new Operands();

  @Test
  void readsBytesAsTheJdkDoes() {
    for (int i = 0; i < 2000; i++) {
      byte[] bytes =
          i == 0 ? null : i % 20 == 1 ? new byte[i % 3] : operands.any(100).toByteArray();
      int sign = operands.between(-2, 2);
      int from = operands.between(-1, 4);
      int length = operands.between(-1, 9);
      Object[] context = {sign, bytes, from, length};
      assertSameOutcome(() -> new BigInteger(bytes), () -> new FastBigInteger(bytes), context);
      assertSameOutcome(
          () -> new BigInteger(sign, bytes), () -> new FastBigInteger(sign, bytes), context);
      assertSameOutcome(
          () -> new BigInteger(bytes, from, length),
          () -> new FastBigInteger(bytes, from, length),
          context);
      assertSameOutcome(
          () -> new BigInteger(sign, bytes, from, length),
          () -> new FastBigInteger(sign, bytes, from, length),
          context);
    }
  }

  @Test
  void drawsFromRandomAsTheJdkDoes() {
    for (int bits : new int[] {-1, 0, 1, 2, 3, 31, 64, 94, 95, 200}) {
      assertSameDraws(r -> new BigInteger(bits, r), r -> new FastBigInteger(bits, r));
      assertSameDraws(r -> new BigInteger(bits, 20, r), r -> new FastBigInteger(bits, 20, r));
      assertSameDraws(
          r -> BigInteger.probablePrime(bits, r), r -> FastBigInteger.probablePrime(bits, r));
    }
  }

  @Test
  void takesEveryKindOfLong() {
    for (long value :
        new long[] {
          0, 1, -1, 16, 17, -17, 1L << 31, 1L << 32, -1L << 32, Long.MAX_VALUE, Long.MIN_VALUE
        }) {
      assertEquals(BigInteger.valueOf(value), FastBigInteger.valueOf(value));
    }
  }

  @Test
  void mixesWithPlainNumbers() {
    for (int i = 0; i < 200; i++) {
      BigInteger plain = operands.any(3000);
      FastBigInteger fast = FastBigInteger.of(plain);
      assertSame(fast, FastBigInteger.of(fast));
      assertEquals(BigInteger.class, fast.toBigInteger().getClass());
      assertEquals(plain, fast.toBigInteger());
      assertTrue(new HashSet<>(List.of(plain)).contains(fast));
      assertTrue(new HashSet<BigInteger>(List.of(fast)).contains(plain));
      assertEquals(1, new TreeSet<>(List.of(plain, fast)).size());
      assertEquals(new BigDecimal(plain, 3), new BigDecimal(fast, 3));
      assertEquals(String.format("%,d %<x", plain), String.format("%,d %<x", fast));
    }
  }

  private record Holder(FastBigInteger value) implements Serializable {}

  @Test
  void survivesSerializationAsItsOwnType() throws Exception {
    BigInteger plain = operands.ofBits(500).negate();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(new Holder(FastBigInteger.of(plain)));
    }
    Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertEquals(plain.pow(9), assertInstanceOf(Holder.class, copy).value().pow(9));
  }

  /** A user's own subclass, which hands its methods to Limber. */
  private static final class Delegating extends BigInteger {
    private static final long serialVersionUID = 1;

    Delegating(BigInteger value) {
      super(value.toByteArray());
    }

    @Override
    public BigInteger multiply(BigInteger val) {
      return Limber.multiply(this, val);
    }

    @Override
    public BigInteger mod(BigInteger m) {
      return Limber.mod(this, m);
    }

    @Override
    public BigInteger modPow(BigInteger exponent, BigInteger m) {
      return Limber.modPow(this, exponent, m);
    }

    @Override
    public String toString(int radix) {
      return Limber.toText(this, radix);
    }
  }

  @Test
  void aSubclassCanCallLimberWithoutRecursing() {
    for (int i = 0; i < 200; i++) {
      BigInteger a = operands.any(200);
      BigInteger b = operands.any(200);
      Function<BigInteger, Object> calls =
          x -> List.of(x.multiply(x), x.toString(), x.mod(b), x.modPow(a, b));
      assertSameOutcome(() -> calls.apply(a), () -> calls.apply(new Delegating(a)), a, b);
    }
  }

  private static void assertSameDraws(
      Function<Random, BigInteger> expected, Function<Random, BigInteger> actual) {
    Random one = new Random(Operands.SEED);
    Random other = new Random(Operands.SEED);
    assertSameOutcome(() -> expected.apply(one), () -> actual.apply(other));
    assertEquals(one.nextLong(), other.nextLong());
  }
}
