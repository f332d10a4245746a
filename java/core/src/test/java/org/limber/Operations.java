package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.limber.algorithm.Exponentiation;
import org.limber.algorithm.Multiplication;
import org.limber.algorithm.Reduction;
import org.limber.internal.integer.Limits;
import org.limber.testing.Operands;

/** One call of each operation that runs in native code. Each gives an equal result every time. */
final class Operations {
  /** Beyond this length, only the operations that take nearly linear time are listed. */
  private static final int MOST_MODULUS_BITS = 20_000;

  private final Map<String, Supplier<Object>> calls = new LinkedHashMap<>();
  private final Operands operands = new Operands();

  static Map<String, Supplier<Object>> of(int bits) {
    Operations operations = new Operations();
    BigInteger m = operations.number(bits).setBit(0);
    // A power of two has an inverse, and a Jacobi symbol that is not 0.
    BigInteger unit = ONE.shiftLeft(bits + bits / 2).mod(m);
    operations.addArithmetic(operations.number(2 * bits), unit, m);
    if (bits <= MOST_MODULUS_BITS) {
      operations.addNamed(unit, m);
      operations.addPowers(unit, operations.number(bits <= 1100 ? bits : 130), m);
      operations.addResidues(unit, operations.number(70), m);
    }
    if (bits <= 1100) {
      operations.addPrimes(m);
      operations.addField(
          BinaryField.ofExponents(
              bits < 128
                  ? new int[] {7, 1, 0}
                  : bits < 571 ? new int[] {127, 1, 0} : new int[] {571, 10, 5, 2, 0}),
          m);
    }
    return operations.calls;
  }

  private BigInteger number(int bits) {
    return new BigInteger(bits, operands.random()).setBit(bits - 1);
  }

  private void addArithmetic(BigInteger wide, BigInteger a, BigInteger m) {
    BigInteger product = Limber.multiply(a, m);
    String text = Limber.toString(wide);
    calls.put("multiply", () -> Limber.multiply(wide, m));
    calls.put("square", () -> Limber.multiply(m, m));
    calls.put("pow", () -> Limber.pow(m, 5));
    calls.put("divide", () -> List.of(Limber.divideAndRemainder(wide, m)));
    calls.put("divideExact", () -> Limber.divideExact(product, m));
    calls.put("mod", () -> Limber.mod(wide.negate(), m));
    calls.put("gcd", () -> Limber.gcd(wide, m));
    calls.put("extendedGcd", () -> Limber.extendedGcd(wide, m));
    calls.put("modInverse", () -> Limber.modInverse(a, m));
    calls.put("jacobi", () -> Limber.jacobi(a, m));
    calls.put("sqrt", () -> List.of(Limber.sqrtAndRemainder(wide)));
    calls.put("sharedFactors", () -> Primes.sharedFactors(List.of(m, product)));
    calls.put("root", () -> Limber.root(wide, 5));
    calls.put("toString", () -> Limber.toString(wide));
    calls.put("parse", () -> Limber.parse(text));
  }

  private void addPowers(BigInteger a, BigInteger e, BigInteger m) {
    calls.put("modPow", () -> Limber.modPow(a, e, m));
    calls.put("modPow, public", () -> Limber.modPow(a.negate(), BigInteger.valueOf(65537), m));
    if (m.bitLength() <= Limits.SECRET_MODULUS_BITS) {
      calls.put("modPow, 1", () -> Limber.modPow(a, ONE, m));
    }
    calls.put("modPow, 3", () -> Limber.modPow(a, BigInteger.valueOf(3), m));
    calls.put("modPow, inverse", () -> Limber.modPow(a, TWO.negate(), m));
    calls.put("modPow, even", () -> Limber.modPow(m, e, m.shiftLeft(70)));
    calls.put(
        "modPowAll",
        () -> {
          try (Engine engine = Engine.local(1)) {
            return engine.modPowAll(Collections.nCopies(9, new ModPow(a, e, m)));
          }
        });
  }

  private void addResidues(BigInteger a, BigInteger e, BigInteger m) {
    Modulus modulus = Modulus.of(m);
    Residue x = modulus.residue(a);
    List<BigInteger> bases = Collections.nCopies(5, a);
    List<BigInteger> exponents = Collections.nCopies(5, e);
    calls.put("Modulus.multiply", () -> Modulus.of(m).multiply(a, e));
    calls.put("Modulus.inverse", () -> modulus.inverse(a));
    calls.put("Modulus.powAll", () -> modulus.powAll(bases, exponents));
    calls.put("productOfPowers", () -> modulus.productOfPowers(bases, exponents));
    calls.put("productOfPublicPowers", () -> modulus.productOfPublicPowers(bases, exponents));
    calls.put("fixedBase", () -> modulus.fixedBase(a, e.bitLength()).powAll(exponents));
    calls.put("Residue", () -> x.multiply(x).add(x).negate().square().subtract(x).toBigInteger());
    calls.put("Residue.pow", () -> modulus.residue(x.pow(e).powPublic(e).toBytes()).toBigInteger());
    if (m.bitLength() <= 8000) {
      calls.put("FactoredModulus", () -> FactoredModulus.of(m, m.add(TWO)).pow(a, e, e));
    }
  }

  private void addNamed(BigInteger a, BigInteger m) {
    calls.put("Multiplication.lowHalf", () -> Multiplication.SCHOOLBOOK.lowHalf(a, m));
    calls.put("Reducer", () -> Reduction.BARRETT.prepare(m).multiply(a, a));
    calls.put(
        "Exponentiation",
        () -> Exponentiation.RIGHT_TO_LEFT.modPow(a, BigInteger.TEN, m, Reduction.MONTGOMERY));
  }

  private void addField(BinaryField field, BigInteger source) {
    BigInteger a = source.mod(ONE.shiftLeft(field.degree()));
    calls.put("BinaryField.of", () -> BinaryField.of(field.polynomial()));
    calls.put(
        "BinaryField",
        () -> field.trace(field.pow(field.sqrt(field.multiply(a, field.inverse(a))), a)));
  }

  private void addPrimes(BigInteger m) {
    BigInteger prime = Limber.nextProbablePrime(m);
    calls.put("isProbablePrime", () -> Limber.isProbablePrime(prime, 2));
    calls.put("nextProbablePrime", () -> Limber.nextProbablePrime(prime.subtract(TWO)));
    calls.put("isSafePrime", () -> Primes.isSafePrime(prime));
    calls.put("Modulus.sqrt", () -> Modulus.of(prime).sqrt(m.pow(2)));
  }
}
