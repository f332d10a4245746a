package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;
import org.limber.testing.Vectors;

/** BoringSSL's known answers, and the group primes of RFC 3526 and RFC 7919. */
@EveryBackend
class KnownAnswersTest {
  @Test
  void sums() throws IOException {
    check("sum", "Sum", (a, v) -> a.add(v.get("B")));
  }

  @Test
  void shifts() throws IOException {
    check("shift", "LShift1", (a, v) -> a.shiftLeft(1));
    check("shift", "LShift", (a, v) -> a.shiftLeft(v.get("N").intValueExact()));
    // These round towards zero, and Java's shift rounds down.
    check(
        "shift",
        "RShift",
        (a, v) ->
            a.abs()
                .shiftRight(v.get("N").intValueExact())
                .multiply(BigInteger.valueOf(a.signum())));
  }

  @Test
  void products() throws IOException {
    check("product", "Product", (a, v) -> a.multiply(v.get("B")));
    check("product", "Square", (a, v) -> a.multiply(a));
    check("product", "Square", (a, v) -> FastBigInteger.of(v.get("Square")).sqrt().pow(2));
    check("exp", "Exp", (a, v) -> a.pow(v.get("E").intValueExact()));
  }

  @Test
  void quotients() throws IOException {
    check("quotient", "Quotient", (a, v) -> a.divide(v.get("B")));
    check("quotient", "Remainder", (a, v) -> a.remainder(v.get("B")));
  }

  @Test
  void divisors() throws IOException {
    check("gcd", "GCD", (a, v) -> a.gcd(v.get("B")));
    check("gcd", "LCM", (a, v) -> a.lcm(v.get("B")));
  }

  @Test
  void residues() throws IOException {
    check("mod_mul", "ModMul", (a, v) -> a.multiply(v.get("B")).mod(v.get("M")));
    check("mod_inv", "ModInv", (a, v) -> a.modInverse(v.get("M")));
    check("mod_exp", "ModExp", (a, v) -> a.modPow(v.get("E"), v.get("M")));
  }

  @Test
  void groupPrimes() throws IOException {
    List<String> lines =
        Vectors.text("dh_primes.txt").lines().filter(line -> line.matches("\\w+ = .*")).toList();
    assertFalse(lines.isEmpty());
    Operands operands = new Operands();
    for (String line : lines) {
      BigInteger p = Limber.parse(line.split(" = ")[1], 16);
      assertEquals(1, Limber.jacobi(TWO, p), line);
      BigInteger secret = operands.ofBits(256);
      assertEquals(TWO.modPow(secret, p), Limber.modPow(TWO, secret, p), line);
      if (p.bitLength() <= 4096) {
        assertEquals(ONE, Limber.modPow(TWO, p.shiftRight(1), p), line);
      }
    }
  }

  private static void check(
      String file,
      String key,
      BiFunction<FastBigInteger, Map<String, BigInteger>, BigInteger> operation)
      throws IOException {
    for (Map<String, BigInteger> values : Vectors.boringSsl(file + "_tests.txt", key)) {
      assertEquals(
          values.get(key),
          operation.apply(FastBigInteger.of(values.get("A")), values),
          values::toString);
    }
  }
}
