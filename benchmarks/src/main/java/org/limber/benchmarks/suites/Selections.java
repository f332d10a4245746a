package org.limber.benchmarks.suites;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.FixedBase;
import org.limber.Modulus;
import org.limber.Product;
import org.limber.measure.Call;
import org.limber.measure.Draw;

/**
 * The powers that a verifier takes for 32 selections of ballots. Each selection has two values x,
 * and each of those needs x^q, g^v x^c and g^w x^d, where g is one of two fixed bases.
 */
record Selections(BigInteger p, BigInteger q, List<BigInteger> generators, List<Value> values) {
  private static final int COUNT = 32;
  private static final int EXPONENT_BITS = 256;

  /** The index of its fixed base, x, and the two pairs of exponents. */
  record Value(int generator, BigInteger x, List<Proof> proofs) {}

  record Proof(BigInteger response, BigInteger challenge) {}

  static Selections draw(Draw draw) {
    BigInteger p = draw.odd();
    BigInteger q = draw.number(EXPONENT_BITS);
    List<Value> values =
        IntStream.range(0, 2 * COUNT)
            .mapToObj(
                i ->
                    new Value(
                        i % 2,
                        draw.below(p),
                        Stream.generate(
                                () ->
                                    new Proof(
                                        draw.number(EXPONENT_BITS), draw.number(EXPONENT_BITS)))
                            .limit(2)
                            .toList()))
            .toList();
    return new Selections(p, q, List.of(draw.below(p), draw.below(p)), values);
  }

  /**
   * Describing the products is part of the time. The tables serve every call, as in an election.
   */
  Call onOneThread() {
    Modulus modulus = Modulus.of(p);
    List<FixedBase> fixed =
        generators.stream().map(g -> modulus.fixedBase(g, EXPONENT_BITS)).toList();
    Engine engine = Engine.local(1);
    return () -> {
      List<Product> equations = new ArrayList<>();
      for (Value value : values) {
        equations.add(modulus.publicProduct().times(value.x, q));
        for (Proof proof : value.proofs) {
          equations.add(
              modulus
                  .publicProduct()
                  .times(fixed.get(value.generator), proof.response)
                  .times(value.x, proof.challenge));
        }
      }
      return engine.productAll(equations);
    };
  }

  List<BigInteger> onTheJdk() {
    List<BigInteger> results = new ArrayList<>();
    for (Value value : values) {
      results.add(value.x.modPow(q, p));
      for (Proof proof : value.proofs) {
        BigInteger first = generators.get(value.generator).modPow(proof.response, p);
        results.add(first.multiply(value.x.modPow(proof.challenge, p)).mod(p));
      }
    }
    return results;
  }
}
