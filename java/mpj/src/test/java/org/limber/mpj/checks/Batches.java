package org.limber.mpj.checks;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.ModPow;

/** What the programs of .ci/checks share. They run on the built jars, without JUnit. */
final class Batches {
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

  private static <T> List<T> repeat(List<T> items, int count) {
    return IntStream.range(0, count).mapToObj(i -> items.get(i % items.size())).toList();
  }
}
