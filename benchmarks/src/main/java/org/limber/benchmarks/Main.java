package org.limber.benchmarks;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of the scripts beside this module's README. */
@Command(
    name = "benchmarks",
    subcommands = {
      RunCommand.class,
      ReportCommand.class,
      SweepCommand.class,
      LeaksCommand.class,
      ClusterCommand.class
    })
public final class Main {
  @Option(
      names = "--help",
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  /** Runs the subcommand that the first argument names. */
  public static void main(String[] arguments) {
    System.exit(execute(arguments));
  }

  static int execute(String... arguments) {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Sizes.class, Sizes::parse)
        .setExecutionExceptionHandler(Main::explain)
        .execute(arguments);
  }

  private static int explain(Exception e, CommandLine command, CommandLine.ParseResult parsed)
      throws Exception {
    if (e instanceof IllegalArgumentException || e instanceof IOException) {
      command.getErr().println(e.getMessage());
      return ExitCode.USAGE;
    }
    throw e;
  }
}
