package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.OnAdx.ADX;
import static org.limber.benchmarks.peers.Peers.CRYPTO_MB;
import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.suites.Rivals.LOOP;
import static org.limber.benchmarks.suites.Rivals.ONE_THREAD;
import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.benchmarks.peers.CryptoMb;
import org.limber.benchmarks.peers.Gmp;
import org.limber.benchmarks.peers.OnAdx;
import org.limber.measure.Call;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Pair;
import org.limber.measure.Workload;

/** Local engines. A time is that of a whole batch, in which every job has a modulus of its own. */
final class BatchSuite {

  // Two times that should be equal differ by a few in a hundred from run to run.
  private static final Floor NO_SLOWER_THAN_A_LOOP = Floor.everywhere(0.97, LOOP);

  private BatchSuite() {}

  /** Made on first use, so that listing the suites starts no thread. */
  private static final class Engines {
    static final Engine SINGLE = Engine.local(1);
    static final Engine DOUBLE = Engine.local(2);
  }

  static Engine oneThread() {
    return Engines.SINGLE;
  }

  static List<Workload<?>> workloads() {
    return List.of(
        // crypto_mb takes moduli only within some dozens of bits of these four sizes.
        powers(Workload.of("modPowAll-16", draw -> jobs(draw, 16)))
            .at(1024, 2048, 3072, 4096)
            .by(CRYPTO_MB, CryptoMb::modPowAll)
            .by(ADX, OnAdx::modPowAll)
            .mustReach(
                Floor.onIfma(1.3, CRYPTO_MB).upTo(2047).aimingAt(2.5),
                Floor.onIfma(2, CRYPTO_MB).from(2048).aimingAt(2.5),
                Floor.on("avx512", 1.6, ADX).from(2048).aimingAt(2)),
        powers(Workload.atAnySize("modPowAll-1", draw -> jobs(draw, 1))).at(256, 2048),
        powers(Workload.atAnySize("modPowAll-9", draw -> jobs(draw, 9))).at(256, 521, 1279, 3217),
        powers(Workload.atAnySize("modPowAll-mixed", BatchSuite::mixedJobs)).at(700, 2048),
        Workload.of("modPowAll-2-threads", draw -> jobs(draw, draw.bits() < 1024 ? 2048 : 64))
            .at(256, 1024, 2048)
            .rotating(2)
            .by(LIMBER, jobs -> () -> Engines.DOUBLE.modPowAll(jobs))
            .by(ONE_THREAD, jobs -> () -> Engines.SINGLE.modPowAll(jobs))
            .mustReach(Floor.everywhere(1.8, ONE_THREAD)),
        gcds());
  }

  private static Workload<List<ModPow>> powers(Workload<List<ModPow>> workload) {
    return workload
        .rotating(8)
        .by(LIMBER, jobs -> () -> Engines.SINGLE.modPowAll(jobs))
        .by(LOOP, each(j -> () -> Limber.modPow(j.base(), j.exponent(), j.modulus())))
        .by(JDK, each(j -> () -> j.base().modPow(j.exponent(), j.modulus())))
        .by(GMP, each(j -> Gmp.modPow(j.base(), j.exponent(), j.modulus())))
        .mustReach(NO_SLOWER_THAN_A_LOOP);
  }

  private static Workload<List<Pair>> gcds() {
    return Workload.atAnySize(
            "gcdAll-64", draw -> Stream.generate(() -> Pair.balanced(draw)).limit(64).toList())
        .at(256, 2048)
        .rotating(8)
        .by(LIMBER, BatchSuite::gcdAll)
        .by(LOOP, each(p -> () -> Limber.gcd(p.x(), p.y())))
        .by(GMP, each(p -> Gmp.gcd(p.x(), p.y())))
        .mustReach(NO_SLOWER_THAN_A_LOOP);
  }

  private static Call gcdAll(List<Pair> pairs) {
    List<BigInteger> xs = pairs.stream().map(Pair::x).toList();
    List<BigInteger> ys = pairs.stream().map(Pair::y).toList();
    return () -> Engines.SINGLE.gcdAll(xs, ys);
  }

  private static <T> Function<List<T>, Call> each(Function<T, Call> prepare) {
    return jobs -> Call.inTurn(jobs.stream().map(prepare).toList());
  }

  private static List<ModPow> jobs(Draw draw, int count) {
    return Stream.generate(() -> job(draw)).limit(count).toList();
  }

  /** Returns jobs of the row's size, of half of it and of a third of it, in turn. */
  private static List<ModPow> mixedJobs(Draw draw) {
    return IntStream.range(0, 24)
        .mapToObj(i -> job(new Draw(draw.bits() / (1 + i % 3) + 1, draw.random())))
        .toList();
  }

  private static ModPow job(Draw draw) {
    BigInteger modulus = draw.odd();
    return new ModPow(draw.below(modulus), draw.number(), modulus);
  }
}
