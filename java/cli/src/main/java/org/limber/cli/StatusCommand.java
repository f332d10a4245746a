package org.limber.cli;

import java.io.PrintWriter;
import java.util.List;
import org.limber.Limber;
import org.limber.Status;
import org.limber.internal.tuning.Backend;
import org.limber.internal.tuning.Cpu;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "status",
    description = "Shows the back ends and the CPU's features, or why there is no native code.")
final class StatusCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Override
  public void run() {
    Status status = Limber.status();
    PrintWriter out = spec.commandLine().getOut();
    out.println("Back end:     " + status.backend());
    if (status.isNative()) {
      List<String> features = Cpu.features();
      String file = System.getProperty("limber.thresholds", "");
      out.println(
          "CPU features: "
              + (features.isEmpty() ? "none that Limber uses" : String.join(" ", features)));
      out.println("Can run:      " + String.join(" ", Backend.runnable()));
      out.println("Thresholds:   " + (file.isBlank() ? "as shipped" : file));
    } else {
      out.println("Reason:       " + status.reason().orElseThrow());
      out.println("Timing:       no call is protected against timing attacks");
    }
    out.println(
        "Java:         "
            + Runtime.version()
            + " on "
            + System.getProperty("os.name")
            + " "
            + System.getProperty("os.arch"));
    out.flush();
  }
}
