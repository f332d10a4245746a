package org.limber.cli;

import java.io.IOException;
import java.util.Objects;
import org.limber.cli.compare.CompareCommand;
import org.limber.cli.tune.TuneCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/**
 * The {@code limber} command.
 *
 * <p>A subcommand throws {@link ParameterException} for a bad argument, and {@link IOException} or
 * {@link IllegalStateException} when its work fails. Each becomes one line on standard error.
 */
@Command(
    name = "limber",
    description = "Shows, measures and tunes Limber on this machine.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:success", "1:the work failed", "2:a bad argument"},
    subcommands = {
      StatusCommand.class,
      WorkerCommand.class,
      CompareCommand.class,
      TuneCommand.class,
    })
public final class Main {
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"limber " + Objects.requireNonNullElse(version, "(not in its jar)")};
    }
  }

  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, args) -> refuse(e))
        .setExecutionExceptionHandler(Main::fail);
  }

  private static int refuse(ParameterException e) {
    String name = e.getCommandLine().getCommandSpec().qualifiedName();
    printError(e.getCommandLine(), e.getMessage() + " (see " + name + " --help)");
    return ExitCode.USAGE;
  }

  private static int fail(Exception e, CommandLine command, ParseResult parsed) throws Exception {
    if (!(e instanceof IOException || e instanceof IllegalStateException)) {
      throw e;
    }
    printError(command, String.valueOf(e.getMessage()));
    return ExitCode.SOFTWARE;
  }

  /** Messages quote arguments, which may hold line ends or a terminal's escapes. */
  private static void printError(CommandLine command, String message) {
    command.getErr().println("limber: " + message.replaceAll("\\p{Cc}+", " "));
    command.getErr().flush();
  }
}
