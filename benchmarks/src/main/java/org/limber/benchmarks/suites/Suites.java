package org.limber.benchmarks.suites;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.limber.measure.Workload;

/** Every suite. A new one is a file in this package and a line here. */
public final class Suites {
  private static final Map<String, List<Workload<?>>> SUITES = new LinkedHashMap<>();

  static {
    SUITES.put("modpow", ModPowSuite.workloads());
    SUITES.put("squares", SquareModulusSuite.workloads());
    SUITES.put("arithmetic", ArithmeticSuite.workloads());
    SUITES.put("facade", FacadeSuite.workloads());
    SUITES.put("provider", ProviderSuite.workloads());
    SUITES.put("classic", ClassicSuite.workloads());
    SUITES.put("gf2", BinaryFieldSuite.workloads());
    SUITES.put("primes", PrimeSuite.workloads());
    SUITES.put("agent", AgentSuite.workloads());
    SUITES.put("protocol", ProtocolSuite.workloads());
    SUITES.put("batch", BatchSuite.workloads());
  }

  private Suites() {}

  /** Returns the suites' names. */
  public static Set<String> names() {
    return SUITES.keySet();
  }

  /** Returns every workload, in the order of the tables. */
  public static List<Workload<?>> all() {
    return SUITES.values().stream().flatMap(List::stream).toList();
  }

  /** Returns the workloads of the suite with this name, or else the one workload with it. */
  public static List<Workload<?>> select(String name) {
    List<Workload<?>> suite = SUITES.get(name);
    return suite != null ? suite : List.of(workload(name));
  }

  /** Returns the workload with this name. */
  public static Workload<?> workload(String name) {
    return all().stream()
        .filter(workload -> workload.name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("no operation is named " + name + "; see --list"));
  }
}
