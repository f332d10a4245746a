package org.limber.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.limber.Limber;
import org.limber.mpj.Worker;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "worker",
    description =
        "Runs the jobs of a program that called Cluster.listen, until that closes its cluster.")
@SuppressWarnings("NullAway.Init")
final class WorkerCommand implements Callable<Integer> {
  private static final Pattern ADDRESS =
      Pattern.compile("(\\[[^\\]]+\\]|[^:/\\s]+):([1-9][0-9]{0,4})");
  private static final int LAST_PORT = 65_535;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "HOST:PORT",
      description = "Where the program listens, as in 10.0.0.5:7400 or [fd00::5]:7400.")
  private String address;

  @Option(
      names = "--key-file",
      required = true,
      paramLabel = "FILE",
      description = "A copy of the program's key file.")
  private Path keyFile;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that compute (default: one for each processor).")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      defaultValue = "60",
      description =
          "How long to try again while nothing listens there (default: ${DEFAULT-VALUE}).")
  private long waitSeconds;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Matcher parts = ADDRESS.matcher(address.strip());
    require(
        parts.matches() && Integer.parseInt(parts.group(2)) <= LAST_PORT,
        "'" + address + "' is not HOST:PORT with a port from 1 to " + LAST_PORT);
    require(
        threads >= 1 && threads <= Worker.MOST_THREADS,
        "--threads must be from 1 to " + Worker.MOST_THREADS);
    require(waitSeconds >= 0, "--wait must not be negative");
    Worker.serve(
        InetSocketAddress.createUnresolved(parts.group(1), Integer.parseInt(parts.group(2))),
        keyFile,
        threads,
        Duration.ofSeconds(waitSeconds),
        name ->
            say(
                "Joined "
                    + name
                    + " (threads: "
                    + threads
                    + ", back end: "
                    + Limber.status().backend()
                    + ")"));
    say("The cluster was closed");
    return ExitCode.OK;
  }

  private void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }

  private void say(String line) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(line);
    out.flush();
  }
}
