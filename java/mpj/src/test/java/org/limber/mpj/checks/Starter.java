package org.limber.mpj.checks;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/**
 * Stands in for mpjrun and its daemons in cluster mode: starts {@link Ranks} once for each key
 * file, tells the ranks each other's ports, and prints their exit statuses.
 */
final class Starter {
  public static void main(String[] keys) throws Exception {
    List<Process> ranks = new ArrayList<>();
    try (ServerSocket server = new ServerSocket(0, keys.length, InetAddress.getLoopbackAddress())) {
      String settings =
          "#Number of Processes;"
              + keys.length
              + ";#Protocol Switch Limit;131072;#Server Name;127.0.0.1;#Server Port;"
              + server.getLocalPort();
      for (int rank = 0; rank < keys.length; rank++) {
        ranks.add(
            new ProcessBuilder(
                    "java",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Ranks.class.getName(),
                    "" + rank,
                    settings,
                    "niodev",
                    keys[rank])
                .inheritIO()
                .start());
      }
      List<Socket> sockets = new ArrayList<>();
      String[] peers = new String[keys.length];
      while (sockets.size() < keys.length) {
        Socket socket = server.accept();
        sockets.add(socket);
        DataInputStream in = new DataInputStream(socket.getInputStream());
        in.readUTF();
        int writePort = in.readInt();
        int readPort = in.readInt();
        int rank = in.readInt();
        peers[rank] = "127.0.0.1@" + readPort + "@" + writePort + "@" + rank;
      }
      for (Socket socket : sockets) {
        try (socket) {
          new DataOutputStream(socket.getOutputStream())
              .writeUTF("#Peer Information;" + String.join(";", peers));
        }
      }
    }
    System.out.println(
        "statuses " + ranks.stream().map(rank -> rank.onExit().join().exitValue()).toList());
  }
}
