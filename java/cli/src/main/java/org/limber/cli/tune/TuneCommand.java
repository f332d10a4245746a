package org.limber.cli.tune;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.limber.Limber;
import org.limber.cli.timing.Arguments;
import org.limber.cli.timing.Progress;
import org.limber.cli.timing.Race;
import org.limber.internal.load.Startup;
import org.limber.internal.tuning.Threshold;
import org.limber.internal.tuning.Thresholds;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures the thresholds one by one, each under the values found before it. */
@Command(
    name = "tune",
    description = {
      "Measures where each algorithm takes over, and writes a file for -Dlimber.thresholds.",
      "It starts from the thresholds in force, and changes one only for a gain beyond noise. Run it on an idle machine."
    })
public final class TuneCommand implements Callable<Integer> {
  private static final String ROW = "%-28s %8s %8s %6s %8s";

  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Parameters(
      paramLabel = "NAME",
      description = "Thresholds such as mul_karatsuba, or groups such as gcd. The default is all.")
  private List<String> names = List.of();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write (default: ${DEFAULT-VALUE}).")
  private Path output = Path.of("limber-thresholds.properties");

  @Option(names = "--force", description = "Replace the file if it exists.")
  private boolean force;

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "Milliseconds for each timing (default: ${DEFAULT-VALUE}).")
  private int millis = 10;

  @Override
  public Integer call() throws IOException {
    Race race = Arguments.race(spec.commandLine(), millis);
    List<Probe> probes = chosen();
    Arguments.checkWritable(spec.commandLine(), output);
    if (Files.exists(output) && !force) {
      throw new ParameterException(
          spec.commandLine(), output + " exists; pass --force to replace it");
    }
    Thresholds table = Startup.thresholds();
    try (Progress progress = new Progress(spec.commandLine(), probes.size())) {
      progress.println(String.format(ROW, "Threshold", "Was", "Best", "Gain", "Now"));
      for (Probe probe : probes) {
        progress.start(probe.name());
        int was = table.get(probe.name());
        Costs costs = probe.measure(table, race);
        int now = costs.improve(was);
        table = table.with(probe.name(), now);
        // Each time, so that an interrupted run keeps what it measured.
        Arguments.write(output, properties(table).getBytes(UTF_8));
        String gain = Math.round(100 * costs.gain(was)) + "%";
        progress.println(
            String.format(ROW, probe.name(), text(was), text(costs.best()), gain, text(now)));
      }
      progress.println("Wrote " + output + ". Name it in the system property limber.thresholds.");
    }
    return ExitCode.OK;
  }

  private List<Probe> chosen() {
    List<Probe> all = Probes.all();
    Set<String> wanted = new HashSet<>();
    for (String name : names) {
      wanted.addAll(matches(all.stream().map(Probe::name).toList(), name));
    }
    return all.stream().filter(probe -> names.isEmpty() || wanted.contains(probe.name())).toList();
  }

  private List<String> matches(List<String> all, String name) {
    String key = name.toLowerCase(Locale.ROOT);
    List<String> found =
        all.contains(key)
            ? List.of(key)
            : all.stream().filter(row -> row.startsWith(key + "_")).toList();
    if (found.isEmpty()) {
      String groups =
          all.stream()
              .map(row -> row.substring(0, row.indexOf('_')))
              .distinct()
              .collect(joining(", "));
      throw new ParameterException(
          spec.commandLine(),
          "'" + name + "' is no threshold, and not one of the groups " + groups);
    }
    return found;
  }

  private static String properties(Thresholds table) {
    StringBuilder text =
        new StringBuilder(
                "# Limber's thresholds for the "
                    + Limber.status().backend()
                    + " back end, from `limber tune`.\n")
            .append(
                "# Each is a length in 64-bit limbs, but those named native_* count 32-bit words.\n");
    for (Threshold row : table.rows()) {
      text.append(row.name()).append(" = ").append(text(row.value())).append('\n');
    }
    return text.toString();
  }

  private static String text(int value) {
    return value == Thresholds.NEVER ? "never" : Integer.toString(value);
  }
}
