package org.limber.internal.integer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.limber.BinaryField;
import org.limber.algorithm.Division;
import org.limber.algorithm.Exponentiation;
import org.limber.algorithm.Gcd;
import org.limber.algorithm.Multiplication;
import org.limber.algorithm.Reduction;
import org.limber.internal.integer.NamedMath.Family;
import org.limber.internal.jni.NamedNatives;
import org.limber.internal.load.Startup;
import org.limber.internal.tuning.Threshold;
import org.limber.internal.tuning.Thresholds;
import org.limber.testing.AlsoWithoutNative;

/** Every name gives the same answers, so only its table shows that it runs its own algorithm. */
class ForcingTest {
  private static final int LIMBS = 30;

  /** Checks that each algorithm reaches its own row and no later one. The first has no row. */
  private static void assertForced(Family family, Enum<?>[] algorithms, String... rows) {
    List<String> names = Startup.thresholds().rows().stream().map(Threshold::name).toList();
    assertEquals(rows.length + 1, algorithms.length);
    for (int own = 0; own < algorithms.length; own++) {
      int[] table = Startup.thresholds().nativeValues();
      NamedNatives.force(table, family.ordinal(), algorithms[own].ordinal(), LIMBS);
      assertTrue(own == 0 || table[names.indexOf(rows[own - 1])] <= LIMBS, algorithms[own].name());
      for (int later = own; later < rows.length; later++) {
        assertEquals(
            Thresholds.NEVER,
            table[names.indexOf(rows[later])],
            algorithms[own] + " may reach " + rows[later]);
      }
    }
  }

  @Test
  void eachNameForcesItsOwnRow() {
    Multiplication[] products = {
      Multiplication.SCHOOLBOOK,
      Multiplication.COMBA,
      Multiplication.KARATSUBA,
      Multiplication.TOOM3,
      Multiplication.NTT
    };
    assertForced(
        Family.MULTIPLICATION, products, "mul_comba", "mul_karatsuba", "mul_toom3", "mul_ntt");
    assertForced(
        Family.MULTIPLICATION, products, "sqr_comba", "sqr_karatsuba", "sqr_toom3", "sqr_ntt");
    assertForced(
        Family.DIVISION,
        new Division[] {Division.KNUTH, Division.BURNIKEL_ZIEGLER, Division.NEWTON},
        "div_burnikel_ziegler",
        "div_barrett");
    assertForced(
        Family.GCD,
        new Gcd[] {
          Gcd.EUCLID,
          Gcd.BINARY,
          Gcd.LEHMER,
          Gcd.GENERALIZED_BINARY,
          Gcd.DOUBLE_DIGIT_LEHMER,
          Gcd.HALF_GCD
        },
        "gcd_binary",
        "gcd_lehmer",
        "gcd_generalized_binary",
        "gcd_double_lehmer",
        "gcd_half");
    assertForced(
        Family.REDUCTION, new Reduction[] {Reduction.DIVISION, Reduction.BARRETT}, "div_barrett");
  }

  @Test
  @AlsoWithoutNative
  void nothingFallsBackToTheJdk() {
    assumeFalse(Startup.STARTED);
    BigInteger x = BigInteger.valueOf(7);
    Stream.<Executable>of(
            () -> Multiplication.NTT.multiply(x, x),
            () -> Multiplication.NTT.lowHalf(x, x),
            () -> Division.KNUTH.divideAndRemainder(x, x),
            () -> Gcd.EUCLID.gcd(x, x),
            () -> Reduction.BARRETT.prepare(x),
            () -> Exponentiation.FIXED_WINDOW.modPow(x, x, x, Reduction.BARRETT),
            () -> BinaryField.of(x),
            () -> BinaryField.AES.add(x, x),
            () -> BinaryField.AES.inverse(x))
        .forEach(call -> assertThrows(IllegalStateException.class, call));
  }
}
