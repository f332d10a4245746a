package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.Failures.assertFails;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Jvm;
import org.limber.testing.Operands;

class ModulusTest {
  private final Operands operands = new Operands();

  @Test
  @EveryBackend
  void matchesTheJdk() {
    for (int i = 0; i < 400; i++) {
      check(i < 10 ? BigInteger.valueOf(i + 1) : operands.positive(i % 8 == 0 ? 4200 : 1100));
    }
    for (int bits : new int[] {1023, 1024, 1025, 1536, 2048, 3072, 16_384, 16_385}) {
      check(operands.odd(bits));
    }
  }

  @Test
  @AlsoWithoutNative
  void evenModuliNeedNoNativeCode() {
    for (int i = 0; i < 30; i++) {
      check(operands.positive(300).shiftLeft(operands.between(1, 70)));
    }
  }

  @Test
  @AlsoWithoutNative
  void secretMethodsNeedNativeCode() {
    BigInteger m = BigInteger.valueOf(1009);
    Modulus modulus = Modulus.of(m);
    List<BigInteger> two = List.of(TWO);
    assertEquals(BigInteger.valueOf(4), modulus.productOfPublicPowers(two, two));
    for (Executable call :
        List.<Executable>of(
            () -> modulus.pow(TWO, TWO),
            () -> modulus.multiply(TWO, TWO),
            () -> modulus.inverse(TWO),
            () -> modulus.residue(TWO),
            () -> modulus.powAll(two, TWO),
            () -> modulus.fixedBase(TWO, 8),
            () -> modulus.productOfPowers(two, two),
            () -> FactoredModulus.of(m, m.add(TWO)))) {
      if (Limber.status().isNative()) {
        assertDoesNotThrow(call);
      } else {
        assertFails(IllegalStateException.class, "limber.native=off", call);
      }
    }
  }

  @Test
  @EveryBackend
  void longChainsStayExact() {
    for (int bits : new int[] {61, 256, 521, 1040, 2048}) {
      BigInteger m = Operands.ones(bits).subtract(BigInteger.valueOf(2L * operands.between(0, 9)));
      Modulus modulus = Modulus.of(m);
      BigInteger[] expected = {operands.below(m), operands.below(m), m.subtract(ONE)};
      Residue[] actual = {
        modulus.residue(expected[0]), modulus.residue(expected[1]), modulus.one().negate()
      };
      for (int step = 0; step < 600; step++) {
        int a = operands.between(0, 2);
        int b = operands.between(0, 2);
        int to = step % 3;
        int op = a == b ? 0 : operands.between(1, 3);
        BigInteger x = expected[a];
        expected[to] =
            (op == 1
                    ? x.add(expected[b])
                    : op == 2 ? x.subtract(expected[b]) : x.multiply(expected[b]))
                .mod(m);
        actual[to] =
            op == 0
                ? actual[a].square()
                : op == 1
                    ? actual[a].add(actual[b])
                    : op == 2 ? actual[a].subtract(actual[b]) : actual[a].multiply(actual[b]);
        assertEquals(expected[to], actual[to].toBigInteger());
      }
    }
  }

  @Test
  void residuesMixOnlyUnderEqualModuli() {
    BigInteger m = operands.odd(200);
    Residue a = Modulus.of(m).residue(TWO);
    Residue same = Modulus.of(FastBigInteger.of(m)).residue(TWO.add(m));
    assertEquals(a, same);
    assertEquals(a.hashCode(), same.hashCode());
    assertEquals(BigInteger.valueOf(4), a.multiply(same).toBigInteger());
    for (BigInteger different : List.of(m.add(TWO), m.add(ONE), m.shiftLeft(999).add(ONE))) {
      Residue other = Modulus.of(different).residue(TWO);
      assertNotEquals(a, other);
      assertFails(IllegalArgumentException.class, "different modulus", () -> a.add(other));
      assertThrows(IllegalArgumentException.class, () -> other.multiply(a));
    }
  }

  @Test
  void refusesModuliThatAreNotPositive() {
    assertThrows(ArithmeticException.class, () -> Modulus.of(ZERO));
    assertThrows(ArithmeticException.class, () -> Modulus.of(ONE.negate()));
  }

  @Test
  void textShowsNoSecret() {
    BigInteger p = BigInteger.valueOf(1_000_003);
    BigInteger secret = BigInteger.valueOf(777_777);
    String text =
        ""
            + Modulus.of(p)
            + Modulus.of(p).residue(secret)
            + new ModPow(secret, secret, p)
            + FactoredModulus.of(p, secret);
    assertFalse(text.contains(p.toString()) || text.contains(secret.toString()), text);
  }

  @Test
  @EveryBackend
  void threadsShareOneModulus() throws Exception {
    BigInteger m = operands.odd(1100);
    BigInteger g = operands.below(m);
    Modulus modulus = Modulus.of(m);
    FixedBase fixed = modulus.fixedBase(g, 70);
    List<Callable<List<BigInteger>>> tasks = new ArrayList<>();
    List<BigInteger> expected = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      BigInteger e = operands.ofBits(70);
      expected.add(g.modPow(e, m));
      tasks.add(
          () ->
              List.of(
                  fixed.pow(e),
                  modulus.pow(g, e),
                  modulus.powAll(List.of(g, g), e).get(1),
                  modulus.productOfPowers(List.of(g), List.of(e))));
    }
    ExecutorService pool = Executors.newFixedThreadPool(8);
    try {
      List<Future<List<BigInteger>>> results = pool.invokeAll(tasks);
      for (int i = 0; i < results.size(); i++) {
        assertEquals(Collections.nCopies(4, expected.get(i)), results.get(i).get());
      }
    } finally {
      pool.shutdown();
    }
  }

  /**
   * Drops far more tables than the heap holds, many after heavy use, while one modulus stays in
   * use.
   */
  static class DropsTables {
    public static void main(String[] args) {
      BigInteger m = Operands.ones(127);
      Modulus kept = Modulus.of(m);
      for (int i = 0; i < 3000; i++) {
        FixedBase fixed = Modulus.of(m).fixedBase(TWO, 500);
        for (int use = 0; use < (i % 4 == 0 ? 40 : 1); use++) {
          assertEquals(ONE, fixed.pow(m.subtract(ONE)));
        }
        assertEquals(ONE, kept.pow(TWO, m.subtract(ONE)));
      }
      System.out.print("done");
    }
  }

  @Test
  void droppedModuliAndTablesNeverExhaustMemory() throws Exception {
    String output =
        Jvm.run(
            DropsTables.class, "-Xmx16m", "-XX:MaxDirectMemorySize=1m", "-XX:+DisableExplicitGC");
    assertTrue(output.endsWith("done"), output);
  }

  private void check(BigInteger m) {
    Modulus modulus = Modulus.of(m);
    int bits = m.bitLength();
    BigInteger a = operands.between(0, 1) == 0 ? operands.below(m) : operands.any(2 * bits + 70);
    BigInteger b = operands.between(0, 1) == 0 ? operands.below(m) : operands.any(2 * bits + 70);
    BigInteger e = operands.any(bits > 5000 ? 8 : 130);
    Residue x = modulus.residue(a);
    Residue y = modulus.residue(b);
    Object[] all = {a, b, e, m};
    same(() -> a.mod(m), () -> modulus.reduce(a), () -> x, all);
    same(() -> a.add(b).mod(m), () -> modulus.add(a, b), () -> x.add(y), all);
    same(() -> a.subtract(b).mod(m), () -> modulus.subtract(a, b), () -> x.subtract(y), all);
    same(() -> a.negate().mod(m), () -> modulus.subtract(ZERO, a), x::negate, all);
    same(() -> a.multiply(b).mod(m), () -> modulus.multiply(a, b), () -> x.multiply(y), all);
    same(() -> a.pow(2).mod(m), () -> modulus.square(a), x::square, all);
    same(() -> a.modInverse(m), () -> modulus.inverse(a), x::inverse, all);
    same(() -> a.modPow(e, m), () -> modulus.pow(a, e), () -> x.pow(e), all);
    same(() -> a.modPow(e, m), () -> modulus.pow(a, e), () -> x.powPublic(e), all);

    byte[] padded =
        Limber.toUnsignedBytes(e.abs(), (e.abs().bitLength() + 7) / 8 + operands.between(0, 9));
    assertEquals(a.modPow(e.abs(), m), x.pow(padded).toBigInteger());
    assertEquals(e.abs().mod(m), modulus.residue(padded).toBigInteger());
    assertArrayEquals(Limber.toUnsignedBytes(a.mod(m), (bits + 7) / 8), x.toBytes());
    assertEquals(a.mod(m).equals(b.mod(m)), x.equals(y));
    assertEquals(x, x.add(y).subtract(y));
    assertEquals(a.mod(m).signum() == 0, x.isZero());
    assertTrue(modulus.residue(m).isZero());
  }

  private static void same(
      Supplier<BigInteger> jdk,
      Supplier<BigInteger> number,
      Supplier<Residue> residue,
      Object[] operands) {
    assertSameOutcome(jdk::get, number::get, operands);
    assertSameOutcome(jdk::get, () -> residue.get().toBigInteger(), operands);
  }
}
