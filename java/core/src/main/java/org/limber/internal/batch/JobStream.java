package org.limber.internal.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.limber.internal.work.JobException;
import org.limber.internal.work.Jobs;

/**
 * The results of a stream of jobs, in order and in bounded memory.
 *
 * <p>The consumer's thread reads the jobs in windows, and starts each as a batch. While it consumes
 * one window's results, the next ones run. A failure is thrown only when the consumer reaches its
 * job, so how far the stream has read ahead never shows.
 */
public final class JobStream<J, R> implements Spliterator<R> {
  /** The windows that are started before the first of them is awaited. */
  private static final int AHEAD = 3;

  /** A full window has this much work or memory for each thread. */
  private static final long THREAD_CYCLES = 1L << 33;

  private static final long THREAD_BYTES = 1 << 20;

  /** However many threads there are, a window takes at most this part of the heap. */
  private static final int HEAP_PARTS = 32;

  /** The objects around a job's numbers and its result. */
  private static final int JOB_BYTES = 256;

  /**
   * The first window has a full one's work halved so many times, and each later one doubles it. A
   * stream that is abandoned early then wastes little.
   */
  private static final int FIRST_HALVINGS = 8;

  /** Fills the lanes of one thread on any back end. */
  private static final int SET = 8;

  /**
   * What a stream needs to know about its jobs.
   *
   * @param bytes the memory of a job's numbers and of its result
   * @param start starts a list of jobs, or throws for the first bad one
   */
  public record Recipe<J, R>(
      ToLongFunction<J> cycles, ToLongFunction<J> bytes, Function<List<J>, Task<R>> start) {}

  /** Jobs from position {@code first} of the stream on. */
  private record Window<J, R>(long first, List<J> jobs, Task<R> task) {}

  private final Stream<? extends J> source;
  private final Runner runner;
  private final Recipe<J, R> recipe;
  private final Deque<Window<J, R>> windows = new ConcurrentLinkedDeque<>();
  private volatile boolean closed;

  // The consumer's.
  private @Nullable Iterator<? extends J> jobs;
  private Iterator<R> results = Collections.emptyIterator();
  private long position;
  private int halvings = FIRST_HALVINGS;
  private boolean exhausted;

  /** What to throw once the windows are used up. */
  private @Nullable RuntimeException failure;

  private JobStream(Stream<? extends J> source, Runner runner, Recipe<J, R> recipe) {
    this.source = source;
    this.runner = runner;
    this.recipe = recipe;
  }

  /** Returns the results. Closing them cancels the work, and closes the jobs. */
  public static <J, R> Stream<R> of(Stream<? extends J> jobs, Runner runner, Recipe<J, R> recipe) {
    JobStream<J, R> results = new JobStream<>(jobs, runner, recipe);
    return StreamSupport.stream(results, false).onClose(results::close).onClose(jobs::close);
  }

  @Override
  public boolean tryAdvance(Consumer<? super R> action) {
    try {
      while (!results.hasNext() && nextWindow()) {
        Jobs.checkInterrupt();
      }
      checkOpen();
      if (!results.hasNext()) {
        return false;
      }
      action.accept(results.next());
      return true;
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Splitting would buffer ever more results. */
  @Override
  public @Nullable Spliterator<R> trySplit() {
    return null;
  }

  @Override
  public long estimateSize() {
    return Long.MAX_VALUE;
  }

  @Override
  public int characteristics() {
    return ORDERED | NONNULL;
  }

  private void close() {
    closed = true;
    cancelWindows();
  }

  private void checkOpen() {
    if (closed) {
      throw Jobs.cancelled();
    }
  }

  private void cancelWindows() {
    for (Window<J, R> window = windows.poll(); window != null; window = windows.poll()) {
      window.task.cancel();
    }
  }

  /** Waits for the next window's results. Returns false at the end of the stream. */
  private boolean nextWindow() {
    while (!closed && !exhausted && failure == null && windows.size() < AHEAD) {
      long first = position;
      start(first, read());
    }
    Window<J, R> window = windows.peek();
    checkOpen();
    if (window == null) {
      if (failure != null) {
        throw failure;
      }
      return false;
    }
    try {
      results = window.task.await(Reporter.NONE).iterator();
      windows.poll();
    } catch (JobException | JobTooLargeException e) {
      cancelWindows();
      failAt(window.first, window.jobs, e);
    }
    return true;
  }

  private List<J> read() {
    int threads = runner.threads();
    long mostCycles = threads * (THREAD_CYCLES >> halvings);
    long mostBytes =
        Math.min(threads * THREAD_BYTES, Runtime.getRuntime().maxMemory() / HEAP_PARTS);
    halvings = Math.max(halvings - 1, 0);
    List<J> window = new ArrayList<>();
    long cycles = 0;
    long bytes = 0;
    try {
      jobs = jobs == null ? source.iterator() : jobs;
      while (bytes < mostBytes && (cycles < mostCycles || window.size() % (SET * threads) != 0)) {
        exhausted = !jobs.hasNext();
        if (exhausted) {
          break;
        }
        J job = Jobs.checked(jobs.next(), position);
        cycles += recipe.cycles.applyAsLong(job);
        bytes += JOB_BYTES + recipe.bytes.applyAsLong(job);
        window.add(job);
        position++;
      }
    } catch (RuntimeException e) {
      failure = e;
    }
    return window;
  }

  private void start(long first, List<J> window) {
    try {
      if (!window.isEmpty()) {
        windows.add(new Window<>(first, window, recipe.start.apply(window)));
      }
    } catch (JobException | JobTooLargeException e) {
      failAt(first, window, e);
    }
  }

  /** Ends the stream at a window's bad job, after the jobs before it. */
  private void failAt(long first, List<J> window, RuntimeException thrown) {
    int index;
    if (thrown instanceof JobException bad) {
      index = bad.index();
      failure = new ArithmeticException(Jobs.message(first + index, bad.reason()));
    } else {
      JobTooLargeException large = (JobTooLargeException) thrown;
      index = large.index();
      failure = new IllegalArgumentException(Jobs.message(first + index, large.reason()));
    }
    start(first, window.subList(0, index));
  }
}
