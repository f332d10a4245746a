package org.limber.mpj.link;

import static org.limber.mpj.link.WorldLoader.worldOf;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * What the bundled MPJ Express calls in place of the JDK. The rules are in {@code
 * src/bundle/Bundle.java}. Each method takes the receiver and the arguments of the call that it
 * replaces, and then the calling class, whose loader names the world.
 *
 * <p>MPJ would listen on two random ports of every interface and trust the first callers. Here it
 * listens on none: both ranks are told to call their peer, and each call is answered with a
 * connection that has already passed the {@link Handshake}.
 */
@SuppressWarnings("DoNotCallSuggester") // Some hooks exist to throw.
public final class Hooks {
  /**
   * The list of ranks that MPJ expects from its starter. A rank connects to those below it, so with
   * rank 0 listed as -1, both connect and neither waits for a caller. The ports are never used.
   */
  private static final String PEERS = "#Peer Information;127.0.0.1@0@0@-1;127.0.0.1@0@0@1";

  /** Where a header gives the sizes of a message's bytes and of its serialized objects. */
  private static final int BYTES_SIZE_AT = 20;

  private static final int OBJECTS_SIZE_AT = 24;

  /** The most that MPJ adds to a frame: a section header, and padding. */
  private static final int SECTION_BYTES = 16;

  private static final long READ_PAUSE_NANOS = 100_000;

  /** Unwinds MPJ's code, which catches every Exception and often tries again. */
  private static final class Abandoned extends Error {
    private static final long serialVersionUID = 1;
  }

  private Hooks() {}

  /** No file is under this home, so the user's settings for MPJ do not apply and its log is off. */
  public static Map<String, String> environment(Class<?> caller) {
    return Map.of("MPJ_HOME", "\0");
  }

  /** {@code MPI.Init} reports that it found no settings. */
  public static void noConfiguration(Object exception, Class<?> caller) {}

  /** Keeps log4j from reading the application's configuration and opening its log files. */
  public static @Nullable String loggingProperty(
      String name, @Nullable String otherwise, Class<?> caller) {
    return name.equals("log4j.defaultInitOverride") ? "true" : otherwise;
  }

  public static void printStackTrace(Object exception, Class<?> caller) {
    throw abandon(caller, Threads.describe((Throwable) exception));
  }

  public static void exit(int status, Class<?> caller) {
    throw abandon(caller, "MPJ Express met an internal error");
  }

  /** MPJ's reading thread prints only when it cannot parse its input. */
  public static void println(Object stream, String line, Class<?> caller) {
    throw abandon(caller, "bytes arrived that are not a message of MPJ Express");
  }

  /** The real call may wait for a name server, or fail. */
  public static InetAddress localHost(Class<?> caller) {
    return InetAddress.getLoopbackAddress();
  }

  /** MPJ's reading thread dies silently of any exception, and would leave receivers waiting. */
  public static void start(Object thread, Class<?> caller) {
    worldOf(caller).startReader((Runnable) thread);
  }

  public static Selector openSelector(Class<?> caller) throws IOException {
    return worldOf(caller).own(Selector.open());
  }

  public static ServerSocketChannel openListener(Class<?> caller) throws IOException {
    return worldOf(caller).own(ServerSocketChannel.open());
  }

  /** The listener stays unbound. */
  public static void bind(Object listener, SocketAddress address, Class<?> caller) {}

  /** An unbound listener has nothing to select, and MPJ never uses the key. */
  public static @Nullable SelectionKey registerListener(
      Object listener, Selector selector, int operations, Class<?> caller) {
    return null;
  }

  public static OutputStream toStarter(Object socket, Class<?> caller) {
    return OutputStream.nullOutputStream();
  }

  public static InputStream fromStarter(Object socket, Class<?> caller) throws IOException {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    new DataOutputStream(answer).writeUTF(PEERS);
    return new ByteArrayInputStream(answer.toByteArray());
  }

  public static SocketChannel openConnection(Class<?> caller) {
    return worldOf(caller).nextConnection();
  }

  public static boolean connect(Object connection, SocketAddress address, Class<?> caller) {
    return true;
  }

  /** MPJ reads the rest of a message in a loop, which would spin while the bytes are on the way. */
  public static int read(Object connection, ByteBuffer buffer, Class<?> caller) {
    try {
      int count = ((SocketChannel) connection).read(buffer);
      if (count < 0) {
        throw new EOFException(World.CLOSED);
      }
      if (count == 0) {
        LockSupport.parkNanos(READ_PAUSE_NANOS);
      }
      return count;
    } catch (IOException e) {
      throw abandon(caller, Threads.describe(e));
    }
  }

  /** MPJ allocates whatever a header asks for, and queues messages without limit. */
  public static int readHeader(Object connection, ByteBuffer header, Class<?> caller)
      throws InterruptedException {
    int count = read(connection, header, caller);
    if (!header.hasRemaining()) {
      int size = header.getInt(BYTES_SIZE_AT);
      if (size < 0
          || size > Transport.FRAME_BYTES + SECTION_BYTES
          || header.getInt(OBJECTS_SIZE_AT) != 0) {
        throw abandon(caller, "a message is too long, or holds Java objects");
      }
      worldOf(caller).awaitRoom();
    }
    return count;
  }

  private static Abandoned abandon(Class<?> caller, String reason) {
    worldOf(caller).end(reason);
    return new Abandoned();
  }
}
