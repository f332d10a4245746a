package org.limber.internal.jni;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.internal.jni.IntegerNatives.UNUSED;

import java.lang.reflect.Field;
import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.limber.BinaryField;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.Residue;
import org.limber.internal.integer.NativeMath;
import org.limber.testing.EveryBackend;

@EveryBackend
class TrayTest {
  @BeforeAll
  static void start() {
    assertTrue(Limber.status().isNative());
  }

  @Test
  void everyLengthLeavesOnlyZeros() throws Exception {
    Random random = new Random(1);
    for (int bits = 2; bits < 12_000; bits += 1 + bits / 30) {
      check(bits, random);
    }
    assertThrows(
        ArithmeticException.class,
        () -> Modulus.of(BigInteger.valueOf(9)).inverse(BigInteger.valueOf(6)));
    assertTrue(areClean());

    long tray = Tray.claim(new int[1], UNUSED, UNUSED, UNUSED);
    Tray.put(tray, 0, new int[] {1});
    assertFalse(areClean(), "the check must see a tray in use");
    Tray.release(tray);
  }

  /** Around the longest factors of the kernel on words, and the longest that fit a tray. */
  @Test
  void theLongestProductsLeaveOnlyZeros() throws Exception {
    Random random = new Random(3);
    for (int words : new int[] {338, 339, 512, 513, 672, 673}) {
      int bits = words * Integer.SIZE;
      BigInteger a = new BigInteger(bits, random).setBit(bits - 1).negate();
      BigInteger b = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
      assertEquals(a.multiply(b), NativeMath.IN_FORCE.multiply(a, b));
      assertEquals(a.multiply(BigInteger.TEN), NativeMath.IN_FORCE.multiply(a, BigInteger.TEN));
      assertEquals(a.multiply(a), NativeMath.IN_FORCE.square(a));
      assertEquals(b.multiply(b), NativeMath.IN_FORCE.square(b));
    }
    assertTrue(areClean());
  }

  @Test
  void aCallThatFindsNoTrayCopiesItsArrays() {
    List<Long> held = new ArrayList<>();
    try {
      do {
        held.add(Tray.claim(new int[1], UNUSED, UNUSED, UNUSED));
      } while (held.get(held.size() - 1) != Tray.NONE);
      assertNotEquals(Tray.NONE, held.get(0));
      assertEquals(held.size(), held.stream().distinct().count());
      Random random = new Random(2);
      for (int bits = 2; bits < 700; bits += 13) {
        check(bits, random);
      }
    } finally {
      held.forEach(Tray::release);
    }
  }

  @Test
  void moreThreadsThanTraysKeepTheirOperandsApart() throws Exception {
    int count = 300;
    ExecutorService threads = Executors.newFixedThreadPool(count);
    try {
      List<Callable<Object>> tasks =
          IntStream.range(0, 3 * count)
              .mapToObj(i -> Executors.callable(() -> check(60 + i % 500, new Random(i))))
              .toList();
      for (Future<Object> result : threads.invokeAll(tasks)) {
        result.get();
      }
    } finally {
      threads.shutdown();
    }
    assertTrue(areClean());
  }

  private static void check(int bits, Random random) {
    BigInteger m = new BigInteger(bits, random).setBit(bits - 1).setBit(0);
    BigInteger x = new BigInteger(bits, random).setBit(0);
    BigInteger wide = x.multiply(x).shiftLeft(random.nextInt(130));
    NativeMath math = NativeMath.IN_FORCE;
    for (BigInteger a : List.of(wide, wide.negate(), x)) {
      assertEquals(a.mod(m), math.mod(a, m));
      assertEquals(a.multiply(m), math.multiply(a, m));
      assertEquals(
          List.of(a.divideAndRemainder(m.negate())),
          List.of(math.divideAndRemainder(a, m.negate())));
    }
    assertEquals(x.modPow(BigInteger.TEN, m), math.modPow(x, BigInteger.TEN, m));

    // Enough operations for the modulus to get a native copy.
    Residue factor = Modulus.of(m).residue(x);
    Residue found = factor;
    BigInteger expected = x;
    for (int i = 0; i < 12; i++) {
      found = found.square().add(found).multiply(factor).negate().subtract(factor);
      expected = expected.pow(2).add(expected).multiply(x).negate().subtract(x).mod(m);
    }
    assertEquals(expected, found.toBigInteger());

    BigInteger element = x.mod(BigInteger.ONE.shiftLeft(163));
    assertEquals(element, BinaryField.NIST_163.sqrt(BinaryField.NIST_163.square(element)));
  }

  private static boolean areClean() throws ReflectiveOperationException {
    Field field = Tray.class.getDeclaredField("WORDS");
    field.setAccessible(true);
    IntBuffer words = (IntBuffer) field.get(null);
    return IntStream.range(0, words.capacity()).allMatch(i -> words.get(i) == 0);
  }
}
