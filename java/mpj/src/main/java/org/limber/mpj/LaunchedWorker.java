package org.limber.mpj;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.limber.internal.batch.LocalRunner;
import org.limber.mpj.link.Dialer;
import org.limber.mpj.link.SharedKey;
import org.limber.mpj.link.Threads;

/**
 * The program of a launched worker. Its arguments are the coordinator's address and port, and its
 * own number of threads. The key comes on standard input, whose end means that the parent is dead.
 * So the worker need not watch for silence, and outlasts a parent that is stopped in a debugger.
 */
final class LaunchedWorker {
  private LaunchedWorker() {}

  public static void main(String[] args) throws InterruptedException {
    int threads = Integer.parseInt(args[2]);
    try (LocalRunner runner = new LocalRunner(threads)) {
      InetSocketAddress parent =
          new InetSocketAddress(InetAddress.getByName(args[0]), Integer.parseInt(args[1]));
      SharedKey key = SharedKey.readFrom(System.in);
      Threads.start("parent", LaunchedWorker::endWithParent);
      new WorkerSession(Dialer.join(parent, key, Duration.ZERO), runner).work(false);
    } catch (IOException | RuntimeException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static void endWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      System.err.println(e.getMessage());
    }
    Runtime.getRuntime().halt(1);
  }
}
