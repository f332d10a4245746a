package org.limber.mpj.checks;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.FactoredModulus;
import org.limber.FixedBase;
import org.limber.ModPow;
import org.limber.Modulus;
import org.limber.Primes;
import org.limber.Product;

/** Checks of any engine. The programs of .ci/checks run them on the built jars, without JUnit. */
public final class Batches {
  /** A small check of each kind of job that has more than numbers in it. */
  public static final List<Consumer<Engine>> EVERY_KIND =
      List.of(
          Batches::checkProducts,
          Batches::checkPrivateOperations,
          Batches::checkSharedFactors,
          Batches::checkSafePrime);

  private Batches() {}

  static void check(boolean condition, Object otherwise) {
    if (!condition) {
      throw new AssertionError(otherwise);
    }
  }

  /** Runs this many powers of 2,048 bits, which go round 101 different ones, against the JDK. */
  static void checkPowers(Engine engine, int count, Engine.Progress progress) {
    Random random = new Random(1);
    List<ModPow> jobs =
        Stream.generate(
                () ->
                    new ModPow(
                        new BigInteger(2048, random),
                        new BigInteger(2048, random),
                        new BigInteger(2048, random).setBit(0)))
            .limit(101)
            .toList();
    List<BigInteger> powers =
        jobs.stream().map(job -> job.base().modPow(job.exponent(), job.modulus())).toList();
    check(
        engine.modPowAll(repeat(jobs, count), progress).equals(repeat(powers, count)),
        "wrong powers");
  }

  /** Secret and public products with every kind of base, and one that is cut into slices. */
  private static void checkProducts(Engine engine) {
    Random random = new Random(2);
    BigInteger p = ONE.shiftLeft(1279).subtract(ONE);
    Modulus modulus = Modulus.of(p);
    BigInteger g = new BigInteger(1279, random);
    FixedBase table = modulus.fixedBase(g, 128);
    List<Product> products = new ArrayList<>();
    List<BigInteger> values = new ArrayList<>();
    Product all = modulus.product();
    BigInteger allValue = ONE;
    for (int i = 0; i < 100; i++) {
      BigInteger x = new BigInteger(1279, random);
      BigInteger v = new BigInteger(128, random);
      BigInteger c = new BigInteger(128, random).negate();
      BigInteger power = x.modPow(c, p);
      products.add(modulus.publicProduct().times(x, c));
      products.add(modulus.publicProduct().times(table, v).times(x, c));
      products.add(modulus.product().times(table, v).times(modulus.residue(x), c));
      BigInteger both = g.modPow(v, p).multiply(power).mod(p);
      values.addAll(List.of(power, both, both));
      all = all.times(x, c);
      allValue = allValue.multiply(power).mod(p);
    }
    check(engine.productAll(products).equals(values), "wrong products");
    check(engine.productEach(products.stream()).toList().equals(values), "wrong stream");
    check(engine.productAll(List.of(all)).equals(List.of(allValue)), "wrong long product");
  }

  private static void checkPrivateOperations(Engine engine) {
    Random random = new Random(3);
    BigInteger p = ONE.shiftLeft(521).subtract(ONE);
    BigInteger q = ONE.shiftLeft(607).subtract(ONE);
    BigInteger d = new BigInteger(1100, random);
    List<BigInteger> bases = Stream.generate(() -> new BigInteger(1200, random)).limit(50).toList();
    check(
        engine
            .powAll(FactoredModulus.of(p, q), bases, d.mod(p.subtract(ONE)), d.mod(q.subtract(ONE)))
            .equals(bases.stream().map(base -> base.modPow(d, p.multiply(q))).toList()),
        "wrong private operations");
  }

  /** Random numbers share small factors in every way. */
  private static void checkSharedFactors(Engine engine) {
    Random random = new Random(4);
    List<BigInteger> moduli =
        Stream.generate(() -> new BigInteger(1024, random).setBit(1)).limit(300).toList();
    check(engine.sharedFactors(moduli).equals(Primes.sharedFactors(moduli)), "wrong factors");
  }

  private static void checkSafePrime(Engine engine) {
    BigInteger p = engine.randomSafePrime(400, new SecureRandom());
    check(
        p.bitLength() == 400 && p.isProbablePrime(64) && p.shiftRight(1).isProbablePrime(64),
        "no safe prime");
  }

  private static <T> List<T> repeat(List<T> items, int count) {
    return IntStream.range(0, count).mapToObj(i -> items.get(i % items.size())).toList();
  }
}
