package org.limber.mpj;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A process's sockets, as Linux reports them. */
public final class Sockets {
  private static final String LISTEN = "0A";

  private Sockets() {}

  /** Returns 127.0.0.1 and this port, as {@link #listening} does on a little-endian machine. */
  public static String loopback(int port) {
    return String.format("0100007F:%04X", port);
  }

  /** Returns the TCP addresses on which a process listens. */
  public static Set<String> listening(ProcessHandle process) throws IOException {
    Path proc = Path.of("/proc", Long.toString(process.pid()));
    Set<String> open = new HashSet<>();
    try (Stream<Path> descriptors = Files.list(proc.resolve("fd"))) {
      for (Path descriptor : descriptors.toList()) {
        try {
          open.add(Files.readSymbolicLink(descriptor).toString());
        } catch (NoSuchFileException e) {
          continue; // It was closed meanwhile.
        }
      }
    }
    Set<String> addresses = new HashSet<>();
    for (Path table : List.of(proc.resolve("net/tcp"), proc.resolve("net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = line.strip().split("\\s+");
        if (fields[3].equals(LISTEN) && open.contains("socket:[" + fields[9] + "]")) {
          addresses.add(fields[1]);
        }
      }
    }
    return addresses;
  }
}
