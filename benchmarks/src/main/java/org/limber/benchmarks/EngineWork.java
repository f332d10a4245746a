package org.limber.benchmarks;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.FactoredModulus;
import org.limber.FixedBase;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.Primes;
import org.limber.Product;
import org.limber.SchnorrGroup;
import org.limber.measure.Draw;

/** A batch of each kind of job, which takes one thread about a second with IFMA. */
enum EngineWork {
  /** The six equations of each ballot's selection. */
  BALLOTS(4_000, 4096) {
    @Override
    Function<Engine, Object> prepare(int count, Draw draw) {
      List<Product> equations = ballots(count, draw);
      return engine -> engine.productAll(equations);
    }
  },
  /** The same through {@code productEach}. */
  STREAM(4_000, 4096) {
    @Override
    Function<Engine, Object> prepare(int count, Draw draw) {
      List<Product> equations = ballots(count, draw);
      return engine -> engine.productEach(equations.stream()).mapToInt(BigInteger::intValue).sum();
    }
  },
  /** One secret product of this many terms. */
  PRODUCT(25_000, 4096) {
    @Override
    Function<Engine, Object> prepare(int count, Draw draw) {
      Product product = Modulus.of(draw.odd()).product();
      for (int i = 0; i < count; i++) {
        product = product.times(draw.number(), draw.number(EXPONENT_BITS));
      }
      List<Product> one = List.of(product);
      return engine -> engine.productAll(one);
    }
  },
  /** Private operations under one RSA key. */
  PRIVATE(16_000, 2048) {
    @Override
    Function<Engine, Object> prepare(int count, Draw draw) {
      Draw half = new Draw(draw.bits() / 2, draw.random());
      FactoredModulus key = FactoredModulus.of(half.prime(), half.prime());
      List<BigInteger> bases = Stream.generate(draw::number).limit(count).toList();
      BigInteger exponentP = half.number();
      BigInteger exponentQ = half.number();
      return engine -> engine.powAll(key, bases, exponentP, exponentQ);
    }
  },
  /** Powers of distinct short primes stand in for RSA moduli, which would take longer to make. */
  AUDIT(10_000, 2048) {
    @Override
    Function<Engine, Object> prepare(int count, Draw draw) {
      List<BigInteger> moduli =
          Stream.iterate(BigInteger.ONE.shiftLeft(Long.SIZE), Limber::nextProbablePrime)
              .skip(1)
              .limit(count)
              .map(prime -> Limber.pow(prime, Math.max(draw.bits() / Long.SIZE, 1)))
              .toList();
      return engine -> engine.sharedFactors(moduli);
    }
  },
  /** This many safe primes, one after another. The time varies with luck. */
  SAFE(20, 1024) {
    @Override
    Function<Engine, Object> prepare(int count, Draw draw) {
      SecureRandom random = new SecureRandom();
      return engine ->
          Stream.generate(() -> engine.randomSafePrime(draw.bits(), random).bitLength())
              .limit(count)
              .toList();
    }
  };

  private static final int EXPONENT_BITS = 256;

  final int jobs;
  final int bits;

  EngineWork(int jobs, int bits) {
    this.jobs = jobs;
    this.bits = bits;
  }

  /** Returns the call. It gives every engine the same answer. */
  abstract Function<Engine, Object> prepare(int count, Draw draw);

  private static List<Product> ballots(int count, Draw draw) {
    SchnorrGroup group = Primes.schnorrGroup(draw.bits(), EXPONENT_BITS, new SecureRandom());
    Modulus p = Modulus.of(group.p());
    BigInteger q = group.q();
    Draw exponents = new Draw(EXPONENT_BITS, draw.random());
    FixedBase first = p.fixedBase(group.g(), EXPONENT_BITS);
    List<FixedBase> generators =
        List.of(first, p.fixedBase(first.pow(exponents.number()), EXPONENT_BITS));
    List<Product> equations = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      for (FixedBase g : generators) {
        BigInteger x = g.powPublic(exponents.number());
        equations.add(p.publicProduct().times(x, q));
        equations.add(p.publicProduct().times(g, exponents.number()).times(x, exponents.number()));
        equations.add(p.publicProduct().times(g, exponents.number()).times(x, exponents.number()));
      }
    }
    return equations;
  }
}
