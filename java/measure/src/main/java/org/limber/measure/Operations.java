package org.limber.measure;

import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.util.function.Function;
import org.limber.Limber;

/** Starts the workloads of operations that both Limber and the JDK have, the JDK first. */
public final class Operations {
  // The JDK's gcd, inverse and parser are quadratic, and its square root is little better.
  private static final Contender QUADRATIC_JDK = JDK.upTo(100_000);
  private static final Contender TOOM_JDK = JDK.upTo(3_000_000);

  private Operations() {}

  public static Workload<Power> modPow(String name, Function<Draw, Power> operands) {
    return Workload.atAnySize(name, operands)
        .by(JDK, p -> () -> p.base().modPow(p.exponent(), p.modulus()))
        .by(LIMBER, p -> () -> Limber.modPow(p.base(), p.exponent(), p.modulus()));
  }

  public static Workload<Pair> multiply(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(TOOM_JDK, p -> () -> p.x().multiply(p.y()))
        .by(LIMBER, p -> () -> Limber.multiply(p.x(), p.y()));
  }

  public static Workload<BigInteger> square(String name) {
    return Workload.atAnySize(name, Draw::number)
        .by(TOOM_JDK, x -> () -> x.multiply(x))
        .by(LIMBER, x -> () -> Limber.multiply(x, x));
  }

  /** The row's size is that of the result. */
  public static Workload<BigInteger> pow(String name, int exponent) {
    return Workload.atAnySize(name, draw -> draw.number(draw.bits() / exponent + 2).setBit(0))
        .by(TOOM_JDK, x -> () -> x.pow(exponent))
        .by(LIMBER, x -> () -> Limber.pow(x, exponent));
  }

  public static Workload<Pair> divide(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(TOOM_JDK, p -> () -> p.x().divideAndRemainder(p.y()))
        .by(LIMBER, p -> () -> Limber.divideAndRemainder(p.x(), p.y()));
  }

  public static Workload<Pair> divideExact(String name) {
    return Workload.atAnySize(name, Pair::multipleAndDivisor)
        .by(TOOM_JDK, p -> () -> p.x().divide(p.y()))
        .by(LIMBER, p -> () -> Limber.divideExact(p.x(), p.y()));
  }

  public static Workload<Pair> mod(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(TOOM_JDK, p -> () -> p.x().mod(p.y()))
        .by(LIMBER, p -> () -> Limber.mod(p.x(), p.y()));
  }

  public static Workload<Pair> gcd(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(QUADRATIC_JDK, p -> () -> p.x().gcd(p.y()))
        .by(LIMBER, p -> () -> Limber.gcd(p.x(), p.y()));
  }

  public static Workload<Pair> modInverse(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(QUADRATIC_JDK, p -> () -> p.x().modInverse(p.y()))
        .by(LIMBER, p -> () -> Limber.modInverse(p.x(), p.y()));
  }

  public static Workload<BigInteger> sqrt(String name) {
    return Workload.atAnySize(name, Draw::number)
        .by(JDK.upTo(30_000), x -> x::sqrt)
        .by(LIMBER, x -> () -> Limber.sqrt(x));
  }

  public static Workload<BigInteger> isProbablePrime(
      String name, int certainty, Function<Draw, BigInteger> operands) {
    return Workload.of(name, operands)
        .by(JDK, x -> () -> x.isProbablePrime(certainty))
        .by(LIMBER, x -> () -> Limber.isProbablePrime(x, certainty));
  }

  public static Workload<BigInteger> toText(String name, int radix) {
    return Workload.atAnySize(name, Draw::number)
        .by(TOOM_JDK, x -> () -> x.toString(radix))
        .by(LIMBER, x -> () -> Limber.toString(x, radix));
  }

  public static Workload<String> parse(String name, int radix) {
    return Workload.atAnySize(name, draw -> Limber.toString(draw.number(), radix))
        .by(JDK.upTo(300_000), text -> () -> new BigInteger(text, radix))
        .by(LIMBER, text -> () -> Limber.parse(text, radix));
  }
}
