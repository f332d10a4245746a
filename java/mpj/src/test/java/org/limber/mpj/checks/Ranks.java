package org.limber.mpj.checks;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.limber.mpj.checks.Batches.check;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.mpj.Deadlines;
import org.limber.mpj.Mpjrun;
import org.limber.mpj.link.Threads;

/** The program of .ci/checks/56-cluster-mpjrun. Its own argument, if it has one, is a key file. */
public final class Ranks {
  public static void main(String[] args) {
    check(Limber.status().isNative(), Limber.status());
    String dying = System.getenv("DYING_RANK");
    if (args[0].equals(dying)) {
      Threads.start("death", Ranks::dieAtWork);
    }
    Mpjrun job =
        Mpjrun.of(args)
            .threadsEach(2)
            .deadlines(new Deadlines(Duration.ofSeconds(4), Duration.ZERO));
    List<String> own = List.of(args).subList(3, args.length);
    (own.isEmpty() ? job : job.keyFile(Path.of(own.get(0))))
        .run(
            (cluster, arguments) -> {
              check(arguments.equals(own), arguments);
              Batches.checkPowers(cluster, dying == null ? 400 : 1_000_000, Engine.Progress.NONE);
              BigInteger huge = ONE.shiftLeft(3_000_000).subtract(ONE);
              check(
                  cluster.gcdAll(List.of(huge, TEN), List.of(ZERO, TWO)).equals(List.of(huge, TWO)),
                  "wrong gcds");
              check(
                  cluster.isProbablePrimeAll(List.of(TEN, TWO), 100).equals(List.of(false, true)),
                  "wrong primes");
              Batches.EVERY_KIND.forEach(kind -> kind.accept(cluster));
              System.out.println(cluster.workers() + " workers gave the JDK's answers");
            });
  }

  private static void dieAtWork() {
    while (Thread.getAllStackTraces().keySet().stream()
        .noneMatch(thread -> thread.getName().equals("limber-engine"))) {
      LockSupport.parkNanos(50_000_000);
    }
    Runtime.getRuntime().halt(9);
  }
}
