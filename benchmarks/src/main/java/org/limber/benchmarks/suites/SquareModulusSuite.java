package org.limber.benchmarks.suites;

import static org.limber.benchmarks.suites.Rivals.LOOP;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.measure.Call;
import org.limber.measure.Call.Yardstick;
import org.limber.measure.Contender;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Operations;
import org.limber.measure.Power;
import org.limber.measure.Workload;

/**
 * Paillier's r^n mod n^2, beside Limber's same power under n^2 + 2, which is no square. A row's
 * size is that of n.
 */
final class SquareModulusSuite {
  private static final Contender NO_SQUARE = Contender.named("no-square");
  private static final int BATCH = 16;
  private static final int[] SIZES = {1024, 2048, 3072};

  private SquareModulusSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        Operations.modPow("modPow-square", draw -> power(draw, draw.odd()))
            .at(SIZES)
            .rotating(BATCH)
            .by(NO_SQUARE, p -> (Yardstick) single(nearby(p))::run)
            .mustReach(Floor.onIfma(1.3, NO_SQUARE).at(2048, 3072).aimingAt(1.7)),
        Workload.atAnySize("modPowAll-square", SquareModulusSuite::batch)
            .at(SIZES)
            .rotating(2)
            .by(LIMBER, powers -> together(powers.stream()))
            .by(LOOP, powers -> Call.inTurn(powers.stream().map(p -> single(p)).toList()))
            .by(NO_SQUARE, powers -> (Yardstick) together(powers.stream().map(p -> nearby(p)))::run)
            .mustReach(Floor.onIfma(1.4, NO_SQUARE).at(2048, 3072).aimingAt(1.7)));
  }

  private static Power power(Draw draw, BigInteger n) {
    return new Power(draw.below(n), n, n.pow(2));
  }

  private static List<Power> batch(Draw draw) {
    BigInteger n = draw.odd();
    return Stream.generate(() -> power(draw, n)).limit(BATCH).toList();
  }

  private static Power nearby(Power p) {
    return new Power(p.base(), p.exponent(), p.modulus().add(BigInteger.TWO));
  }

  private static Call single(Power p) {
    return () -> Limber.modPow(p.base(), p.exponent(), p.modulus());
  }

  private static Call together(Stream<Power> powers) {
    List<ModPow> jobs = powers.map(p -> new ModPow(p.base(), p.exponent(), p.modulus())).toList();
    return () -> BatchSuite.oneThread().modPowAll(jobs);
  }
}
