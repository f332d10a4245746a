package org.limber.mpj.link;

import static org.limber.mpj.Fixtures.inBackground;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A stretch of network on loopback, which records what crosses it and can damage it. */
final class Relay implements AutoCloseable {
  /** For each connection in turn: what the worker sent, and then what the coordinator sent. */
  final List<ByteArrayOutputStream> recordings = new CopyOnWriteArrayList<>();

  /** Changes each piece that the worker sends. */
  volatile Consumer<byte[]> damage = bytes -> {};

  private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());

  Relay(InetSocketAddress coordinator) throws IOException {
    inBackground(
        () -> {
          while (true) {
            Socket near = listener.accept();
            Socket far = new Socket(coordinator.getAddress(), coordinator.getPort());
            pump(near, far, bytes -> damage.accept(bytes));
            pump(far, near, bytes -> {});
          }
        });
  }

  InetSocketAddress address() {
    return (InetSocketAddress) listener.getLocalSocketAddress();
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private void pump(Socket from, Socket to, Consumer<byte[]> change) throws IOException {
    ByteArrayOutputStream recording = new ByteArrayOutputStream();
    recordings.add(recording);
    to.setTcpNoDelay(true);
    inBackground(
        () -> {
          try (from;
              to) {
            byte[] buffer = new byte[1 << 16];
            for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
              byte[] piece = Arrays.copyOf(buffer, count);
              change.accept(piece);
              recording.write(piece);
              to.getOutputStream().write(piece);
            }
            return null;
          }
        });
  }
}
