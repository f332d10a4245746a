package org.limber.mpj.checks;

import static org.limber.mpj.checks.Batches.check;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.limber.Engine;
import org.limber.mpj.Cluster;
import org.limber.mpj.Deadlines;

/**
 * The coordinator of .ci/checks/55-cluster-namespaces. Its arguments are its address, the key file,
 * the command's jar, the workers' two namespaces, and the device that leads to the first.
 */
final class CutLink {
  private static final int PORT = 7400;
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  public static void main(String[] args) throws Exception {
    Deadlines deadlines = new Deadlines(Duration.ofSeconds(3), PATIENCE);
    List<Process> survivors = new ArrayList<>();
    try (Cluster cluster =
        Cluster.listen(new InetSocketAddress(args[0], PORT), Path.of(args[1]), deadlines)) {
      Process victim = worker(args, args[3]);
      survivors.add(worker(args, args[4]));
      check(cluster.awaitWorkers(2, PATIENCE), "the workers did not join");
      String listening = run("ss", "-Hlntu");
      check(listening.lines().count() == 1 && listening.contains(args[0] + ":" + PORT), listening);
      check(run("ip", "netns", "exec", args[3], "ss", "-Hlntu").isEmpty(), "a worker listens");

      List<Integer> reports = new ArrayList<>();
      Batches.checkPowers(
          cluster,
          8_000,
          (done, total) -> {
            if (reports.isEmpty()) {
              run("ip", "link", "set", args[5], "down");
            }
            reports.add(done);
          });
      check(reports.size() > 2, "the batch was over before the cut");
      String lastWords = output(victim, 1);
      check(lastWords.contains("Lost the coordinator"), lastWords);
      while (cluster.workers() > 1) {
        Thread.sleep(10);
      }

      run("ip", "link", "set", args[5], "up");
      survivors.add(worker(args, args[3]));
      check(cluster.awaitWorkers(2, PATIENCE), "the replacement did not join");
      Batches.checkPowers(cluster, 500, Engine.Progress.NONE);
    }
    for (Process survivor : survivors) {
      String output = output(survivor, 0);
      check(output.matches("Joined .*\nThe cluster was closed\n"), output);
    }
    System.out.println("The cut link lost no job.");
  }

  private static Process worker(String[] args, String namespace) throws IOException {
    return start(
        "ip",
        "netns",
        "exec",
        namespace,
        "java",
        "-jar",
        args[2],
        "worker",
        args[0] + ":" + PORT,
        "--key-file",
        args[1],
        "--threads",
        "1");
  }

  private static Process start(String... command) throws IOException {
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  private static String run(String... command) {
    try {
      return output(start(command), 0);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private static String output(Process process, int status)
      throws IOException, InterruptedException {
    String output = new String(process.getInputStream().readAllBytes());
    check(process.waitFor() == status, output);
    return output;
  }
}
