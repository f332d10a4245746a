package org.limber.benchmarks.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import org.limber.Limber;
import org.limber.benchmarks.suites.Suites;
import org.limber.measure.Call;
import org.limber.measure.Contender;
import org.limber.measure.Workload;

/** Times the first call in a new JVM. Limber's time includes loading its library. */
final class FirstCall {
  private FirstCall() {}

  static double nanos(Jvm jvm, Workload<?> workload, int bits, String contender)
      throws IOException, InterruptedException {
    List<String> arguments = List.of(workload.name(), Integer.toString(bits), contender);
    Process process = jvm.command(FirstCall.class, arguments).redirectOutput(Redirect.PIPE).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IOException("the first call by " + contender + " failed");
    }
    return Long.parseLong(printed.substring(printed.lastIndexOf('\n') + 1));
  }

  /** Takes a workload, a size and a contender, and prints nanoseconds. */
  public static void main(String[] arguments) {
    String contender = arguments[2];
    // The library is loaded first, since drawing the operands may use it.
    long start = System.nanoTime();
    boolean loaded = contender.equals(Contender.LIMBER.name()) && Limber.status().isNative();
    long loading = loaded ? System.nanoTime() - start : 0;
    Call call = Suites.workload(arguments[0]).prepareOne(Integer.parseInt(arguments[1]), contender);
    System.out.println(loading + call.nanos());
    System.exit(0);
  }
}
