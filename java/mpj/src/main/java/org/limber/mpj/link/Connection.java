package org.limber.mpj.link;

import java.io.EOFException;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** A socket during its handshake, before MPJ takes it over. */
record Connection(SocketChannel channel) implements Handshake.Wire {
  /** Returns an address as a user would type it. It asks no name server. */
  static String name(InetSocketAddress address) {
    String host = address.getHostString();
    boolean bracketed = address.getAddress() instanceof Inet6Address && host.contains(":");
    return (bracketed ? "[" + host + "]" : host) + ":" + address.getPort();
  }

  @Override
  public void send(byte[] bytes) throws IOException {
    channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
    channel.write(ByteBuffer.wrap(bytes));
  }

  @Override
  public byte[] receive(int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.hasRemaining()) {
      if (channel.read(buffer) < 0) {
        throw new EOFException(World.CLOSED + " during the handshake");
      }
    }
    return buffer.array();
  }

  void close() {
    Threads.discard(channel);
  }
}
