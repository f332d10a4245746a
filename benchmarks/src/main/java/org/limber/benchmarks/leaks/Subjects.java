package org.limber.benchmarks.leaks;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.limber.FastBigInteger;
import org.limber.Limber;
import org.limber.benchmarks.leaks.Subject.Experiment;
import org.limber.benchmarks.workload.Draw;

/** The calls that promise constant time, and the controls. */
public final class Subjects {
  private Subjects() {}

  @FunctionalInterface
  private interface Power {
    Object of(BigInteger base, BigInteger exponent, BigInteger modulus);
  }

  /** Returns every subject. */
  public static List<Subject> all() {
    List<Subject> all = new ArrayList<>();
    all.add(new Subject("control-jdk", true, draw -> exponent(draw, BigInteger::modPow)));
    all.add(new Subject("modPow-exponent", false, draw -> exponent(draw, Limber::modPow)));
    all.add(new Subject("modPow-base", false, draw -> base(draw, Limber::modPow)));
    all.add(new Subject("modPow-modulus", false, draw -> modulus(draw, Limber::modPow)));
    all.add(new Subject("facade-exponent", false, draw -> exponent(draw, Subjects::facade)));
    return all;
  }

  private static Object facade(BigInteger base, BigInteger exponent, BigInteger modulus) {
    return FastBigInteger.of(base).modPow(exponent, modulus);
  }

  private static Experiment exponent(Draw draw, Power power) {
    BigInteger modulus = draw.odd();
    BigInteger base = draw.below(modulus);
    return new Experiment(sparse(draw.bits()), draw::number, e -> () -> power.of(base, e, modulus));
  }

  private static Experiment base(Draw draw, Power power) {
    BigInteger modulus = draw.odd();
    BigInteger exponent = draw.number();
    return new Experiment(
        sparse(draw.bits()), draw::number, b -> () -> power.of(b, exponent, modulus));
  }

  private static Experiment modulus(Draw draw, Power power) {
    BigInteger base = draw.number();
    BigInteger exponent = draw.number();
    return new Experiment(sparse(draw.bits()), draw::odd, m -> () -> power.of(base, exponent, m));
  }

  /** Returns the odd number of this length that has the fewest bits set. */
  static BigInteger sparse(int bits) {
    return BigInteger.ONE.setBit(bits - 1);
  }
}
