package org.limber.benchmarks;

import static org.limber.measure.Units.ratio;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;
import org.limber.Engine;
import org.limber.ModPow;
import org.limber.measure.Draw;
import org.limber.measure.Units;
import org.limber.mpj.Cluster;
import org.limber.mpj.Statistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times clusters. They run in other JVMs and for seconds a call, which does not suit JMH. */
@Command(
    name = "cluster",
    sortOptions = false,
    description = "Times launched workers, of one thread each, beside the local engine.")
final class ClusterCommand implements Runnable {
  /** The tables. */
  enum Table {
    SCALING,
    KINDS,
    CLASSIC,
    FEED
  }

  private record Size(int jobs, int bits) {
    static Size parse(String text) {
      if (!text.matches("[1-9]\\d{0,6}x[1-9]\\d{1,4}")) {
        throw new IllegalArgumentException(text + " is not JOBSxBITS, such as 256x4096");
      }
      int x = text.indexOf('x');
      return new Size(
          Integer.parseInt(text.substring(0, x)), Integer.parseInt(text.substring(x + 1)));
    }

    List<ModPow> draw(Function<Draw, ModPow> job) {
      Draw draw = new Draw(bits, new Random(bits));
      return Stream.generate(() -> job.apply(draw)).limit(jobs).toList();
    }

    List<ModPow> powers() {
      return draw(draw -> new ModPow(draw.number(), draw.number(), draw.odd()));
    }
  }

  /** About how long a worker spends on one chunk of a large batch. */
  private static final double CHUNK_NANOS = 200e6;

  private static final long STRETCH_NANOS = 250_000_000;

  @Parameters(paramLabel = "TABLE", description = "scaling, kinds, classic or feed.")
  Table table = Table.SCALING;

  @Option(
      names = "--sizes",
      split = ",",
      paramLabel = "JOBSxBITS",
      description = "Other batches than the table's own.")
  @Nullable List<String> sizes;

  @Option(
      names = "--kinds",
      split = ",",
      paramLabel = "KIND",
      description = "For kinds: ballots, stream, product, private, audit or safe. Default: all.")
  List<EngineWork> kinds = List.of(EngineWork.values());

  @Option(
      names = "--workers",
      split = ",",
      paramLabel = "N",
      description = "For classic. Default: 1,2,4,8.")
  List<Integer> workers = List.of(1, 2, 4, 8);

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Timed calls for each median. Default: 5.")
  int rounds = 5;

  @Option(
      names = "--backend",
      paramLabel = "NAME",
      description = "Default: the best that this CPU runs.")
  @Nullable String backend;

  @Override
  public void run() {
    if (rounds < 1) {
      throw new IllegalArgumentException("--rounds must be at least 1");
    }
    System.out.println(
        "Back end "
            + Backends.load(backend)
            + ", "
            + Runtime.getRuntime().availableProcessors()
            + " processors, Java "
            + Runtime.version().feature()
            + "\n");
    switch (table) {
      case SCALING -> scaling(sizes("10000x2048", "256x4096"));
      case KINDS -> kinds();
      case CLASSIC -> classic(sizes("64x1024", "32x2048", "16x4096", "8x8192"));
      case FEED -> feed(sizes("20000x256", "5000x1024", "2500x2048", "1250x4096", "600x8192"));
    }
  }

  private List<Size> sizes(String... defaults) {
    return (sizes == null ? List.of(defaults) : sizes).stream().map(Size::parse).toList();
  }

  /** A sample of each batch warms the engines up first. */
  private void scaling(List<Size> batches) {
    print("Jobs", "Bits", "local(1)", "local(2)", "1 worker", "2 workers", "over 1", "of local(2)");
    try (Engine local1 = Engine.local(1);
        Engine local2 = Engine.local(2);
        Engine one = Cluster.launch(1, 1);
        Engine two = Cluster.launch(2, 1)) {
      List<Engine> engines = List.of(local1, local2, one, two);
      for (Size size : batches) {
        List<ModPow> jobs = size.powers();
        List<ModPow> sample = jobs.subList(0, Math.min(jobs.size(), jobs.size() / 16 + 64));
        engines.forEach(engine -> engine.modPowAll(sample));
        double[] t = timeInTurns(engines, engine -> engine.modPowAll(jobs));
        print(
            size.jobs,
            size.bits,
            Units.time(t[0]),
            Units.time(t[1]),
            Units.time(t[2]),
            Units.time(t[3]),
            ratio(t[2] / t[3]),
            ratio(t[1] / t[3]));
      }
    }
    System.out.println(
        "\nThe floors of the last two columns are 1.8x and 0.9x, on two real cores.");
  }

  private void kinds() {
    print("Kind", "Jobs", "Bits", "local(1)", "local(2)", "2 workers", "by threads", "by workers");
    try (Engine local1 = Engine.local(1);
        Engine local2 = Engine.local(2);
        Engine two = Cluster.launch(2, 1)) {
      List<Engine> engines = List.of(local1, local2, two);
      for (EngineWork kind : kinds) {
        for (Size size : sizes(kind.jobs + "x" + kind.bits)) {
          Function<Engine, Object> call =
              kind.prepare(size.jobs, new Draw(size.bits, new Random(size.bits)));
          double[] t = timeInTurns(engines, call);
          print(
              kind.name().toLowerCase(Locale.ROOT),
              size.jobs,
              size.bits,
              Units.time(t[0]),
              Units.time(t[1]),
              Units.time(t[2]),
              ratio(t[0] / t[1]),
              ratio(t[0] / t[2]));
        }
      }
    }
    System.out.println(
        "\nThe speed-ups are over local(1). On two real cores, the workers' floor is 1.7x (goal 1.95x).");
  }

  /** Returns each engine's median time. They take turns, and must agree in every round. */
  private double[] timeInTurns(List<Engine> engines, Function<Engine, Object> call) {
    double[][] times = new double[engines.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      Set<Object> answers = new HashSet<>();
      for (int i = 0; i < engines.size(); i++) {
        long start = System.nanoTime();
        Object answer = call.apply(engines.get(i));
        times[i][round] = (double) (System.nanoTime() - start);
        answers.add(answer);
      }
      if (answers.size() > 1) {
        throw new IllegalStateException("The engines disagree");
      }
    }
    return Arrays.stream(times).mapToDouble(ClusterCommand::median).toArray();
  }

  private void classic(List<Size> batches) {
    print("Workers", "Jobs", "Bits", "Call", "Scatter", "Compute", "Gather", "Speed-up");
    double[] first = new double[batches.size()];
    for (int count : workers) {
      try (Cluster cluster = Cluster.launch(count, 1)) {
        for (int i = 0; i < batches.size(); i++) {
          Size size = batches.get(i);
          List<ModPow> jobs = size.powers();
          cluster.modPowAll(jobs);
          double[][] times = new double[4][rounds];
          for (int round = 0; round < rounds; round++) {
            Statistics before = cluster.statistics();
            times[0][round] = nanos(cluster, jobs);
            Statistics after = cluster.statistics();
            times[1][round] = (double) after.scatter().minus(before.scatter()).toNanos();
            times[2][round] = (double) after.compute().minus(before.compute()).toNanos() / count;
            times[3][round] = (double) after.gather().minus(before.gather()).toNanos();
          }
          double[] t = Arrays.stream(times).mapToDouble(ClusterCommand::median).toArray();
          first[i] = first[i] == 0 ? t[0] : first[i];
          print(
              count,
              size.jobs,
              size.bits,
              Units.time(t[0]),
              Units.time(t[1]),
              Units.time(t[2]),
              Units.time(t[3]),
              ratio(first[i] / t[0]));
        }
      }
    }
    System.out.println(
        "\nCompute is the mean over the workers. No speed-up can pass the number of cores.");
  }

  /**
   * A base of twice the size and the exponent 1 make a job as long on the wire as a full power, and
   * almost free to compute. The coordinator's cost is the processor time of this whole JVM.
   */
  private void feed(List<Size> batches) {
    try (Cluster cluster = Cluster.launch(1, 1);
        Engine local = Engine.local(1)) {
      List<ModPow> single = new Size(1, 64).powers();
      double chunk = cost(cluster, single).processor;
      System.out.println(
          "A chunk costs the coordinator " + Units.time(chunk) + ", besides its jobs.\n");
      print("Bits", "Fed a second", "Coordinator", "Full power", "Model: core", "1 Gbit/s");
      for (Size size : batches) {
        Cost fed =
            cost(
                cluster,
                size.draw(
                    draw -> new ModPow(draw.number(2 * size.bits), BigInteger.ONE, draw.odd())));
        double power = cost(local, new Size(8, size.bits).powers()).clock;
        double byCore = 1 / (fed.processor / power + chunk / CHUNK_NANOS);
        double byNetwork = power / (3.0 * (size.bits + Integer.SIZE));
        print(
            size.bits,
            Math.round(1e9 / fed.clock),
            Units.time(fed.processor),
            Units.time(power),
            Math.round(byCore),
            Math.round(byNetwork));
      }
    }
    System.out.println(
        "\nThe last two columns are a model, not a measurement: the worker threads that one core of");
    System.out.println("the coordinator, and its network link, could keep busy with full powers.");
  }

  /** Nanoseconds for each job. */
  private record Cost(double clock, double processor) {}

  /** Repeats a batch for several stretches, of which the first ones warm the compilers. */
  private Cost cost(Engine engine, List<ModPow> jobs) {
    int warmUp = engine instanceof Cluster ? rounds : 0;
    double[][] costs = new double[2][rounds];
    for (int round = -warmUp; round < rounds; round++) {
      Duration before = processorTime();
      double clock = 0;
      long count = 0;
      for (; clock < STRETCH_NANOS; count += jobs.size()) {
        clock += nanos(engine, jobs);
      }
      costs[0][Math.max(round, 0)] = clock / count;
      costs[1][Math.max(round, 0)] = (double) processorTime().minus(before).toNanos() / count;
    }
    return new Cost(median(costs[0]), median(costs[1]));
  }

  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  private static double nanos(Engine engine, List<ModPow> jobs) {
    long start = System.nanoTime();
    engine.modPowAll(jobs);
    return (double) (System.nanoTime() - start);
  }

  private static double median(double[] values) {
    return new Median().evaluate(values);
  }

  private static void print(Object... cells) {
    System.out.println("%13s".repeat(cells.length).formatted(cells));
  }
}
