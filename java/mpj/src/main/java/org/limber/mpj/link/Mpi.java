package org.limber.mpj.link;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * The few calls of MPJ Express that a cluster makes, in whichever class loader holds it.
 *
 * <p>Only {@code MPI.BYTE} is ever named: a receive of {@code MPI.OBJECT} would deserialize. Only
 * blocking calls are made: {@code Probe} and {@code Waitany} spin.
 */
final class Mpi {
  private static final int TAG = 1;

  private final Class<?> mpi;
  private final Object world;
  private final Object bytes;
  private final Method send;
  private final Method receive;
  private final Method count;

  /** Calls {@code MPI.Init}, which waits for the other ranks. */
  Mpi(ClassLoader loader, String[] arguments) throws IOException {
    try {
      mpi = Class.forName("mpi.MPI", true, loader);
      call(mpi.getMethod("Init", String[].class), null, (Object) arguments);
      world = mpi.getField("COMM_WORLD").get(null);
      bytes = mpi.getField("BYTE").get(null);
      Class<?> datatype = mpi.getField("BYTE").getType();
      Class<?>[] transfer = {Object.class, int.class, int.class, datatype, int.class, int.class};
      send = world.getClass().getMethod("Send", transfer);
      receive = world.getClass().getMethod("Recv", transfer);
      count = receive.getReturnType().getMethod("Get_count", datatype);
    } catch (ReflectiveOperationException e) {
      throw new IOException("MPJ Express 0.44 is not on the class path: " + e);
    }
  }

  int rank() throws IOException {
    return (int) call(method(world.getClass(), "Rank"), world);
  }

  int size() throws IOException {
    return (int) call(method(world.getClass(), "Size"), world);
  }

  /** Calls {@code MPI.Finalize}, which waits for the other ranks. */
  void finish() throws IOException {
    call(method(mpi, "Finalize"), null);
  }

  void send(int rank, byte[] frame, int length) throws IOException {
    call(send, world, frame, 0, length, bytes, rank, TAG);
  }

  int receive(int rank, byte[] buffer) throws IOException {
    return (int)
        call(count, call(receive, world, buffer, 0, buffer.length, bytes, rank, TAG), bytes);
  }

  private static Method method(Class<?> owner, String name) {
    try {
      return owner.getMethod(name);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("This is not MPJ Express 0.44", e);
    }
  }

  private static Object call(Method method, @Nullable Object target, Object... arguments)
      throws IOException {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException | IllegalAccessException e) {
      throw new IOException(Threads.describe(e));
    }
  }
}
