package org.limber.cli.timing;

import java.io.PrintWriter;
import picocli.CommandLine;

/** A command's lines of results, and on a terminal one more line that says what is being timed. */
public final class Progress implements AutoCloseable {
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean terminal;
  private final int steps;
  private int started;

  public Progress(CommandLine command, int steps) {
    this.out = command.getOut();
    this.err = command.getErr();
    this.terminal = command.getColorScheme().ansi().enabled();
    this.steps = steps;
  }

  /** Shows that the next step has begun. */
  public void start(String step) {
    show("[" + ++started + "/" + steps + "] " + step);
  }

  public void println(String line) {
    show("");
    out.println(line);
    out.flush();
  }

  @Override
  public void close() {
    show("");
  }

  private void show(String text) {
    if (terminal) {
      err.print(ERASE_LINE + text);
      err.flush();
    }
  }
}
