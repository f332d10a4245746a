package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.mpj.Fixtures.assertMentions;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.limber.Engine;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Kind;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Dropped;
import org.limber.mpj.Message.Fault;
import org.limber.mpj.Message.Outcome;
import org.limber.mpj.Message.Ready;
import org.limber.mpj.Message.Results;
import org.limber.mpj.Message.Work;
import org.limber.testing.Operands;

/** The scheduler, with workers whose every answer the test decides. A job's result is its base. */
class SchedulerTest {
  private static final BigInteger LONG = ONE.setBit(2047);

  private final Scheduler scheduler = new Scheduler(Fixtures.PATIENCE);

  private final class Puppet {
    final BlockingQueue<Work> inbox = new LinkedBlockingQueue<>();
    final Member member;

    Puppet(int threads, int lanes) {
      member =
          new Member(
              "a puppet",
              new Ready(0, threads, lanes, ""),
              message -> {
                if (message.get() instanceof Work work) {
                  inbox.add(work);
                }
              });
      scheduler.join(member);
    }

    /** Answers the next chunk as if each job took this long, and returns its number of jobs. */
    int answer(long nanosEach) throws Exception {
      Work work = inbox.poll();
      if (work == null) {
        Thread.sleep(1);
        return 0;
      }
      List<BigInteger> bases =
          IntStream.range(0, work.operands().size() / 3)
              .mapToObj(job -> work.operands().get(3 * job))
              .toList();
      scheduler.answered(
          member, new Answer(work.id(), nanosEach * bases.size(), new Results(bases)));
      return bases.size();
    }

    void answer(Outcome outcome) throws Exception {
      scheduler.answered(member, new Answer(inbox.take().id(), 1, outcome));
    }
  }

  @AfterEach
  void close() {
    scheduler.close();
  }

  @Test
  void chunksAreWholeSetsOfLanesAndTheNextIsAlreadyThere() throws Exception {
    Puppet worker = new Puppet(3, 8);
    Future<BigInteger[]> call = submit(24 * 100);
    List<Integer> sizes = new ArrayList<>();
    Fixtures.await("two chunks are sent", () -> worker.inbox.size() == 2);
    while (!worker.inbox.isEmpty()) {
      assertTrue(worker.inbox.size() <= 2);
      sizes.add(worker.answer(1_000_000));
    }
    assertArrayEquals(indices(24 * 100), call.get());
    assertTrue(sizes.stream().allMatch(size -> size % 24 == 0), sizes.toString());
    assertTrue(sizes.contains(216), "200 ms of work, in " + sizes);
    assertTrue(sizes.get(sizes.size() - 1) <= 48, sizes.toString());
  }

  @Test
  void aSmallBatchIsSpreadOverAllWorkers() throws Exception {
    List<Puppet> workers = IntStream.range(0, 8).mapToObj(i -> new Puppet(1, 8)).toList();
    submit(8);
    for (Puppet worker : workers) {
      assertEquals(3, worker.inbox.take().operands().size());
    }
  }

  @Test
  void aSlowWorkerGetsSmallChunksAndAStuckOneHoldsNothingUp() throws Exception {
    Puppet fast = new Puppet(1, 1);
    Puppet slow = new Puppet(1, 1);
    Puppet stuck = new Puppet(1, 1);
    int fastJobs = 0;
    int slowJobs = 0;
    for (int jobs : new int[] {30, 4_000}) { // The first call shows their speeds.
      Future<BigInteger[]> call = submit(jobs);
      while (!call.isDone()) {
        fastJobs += fast.answer(100_000);
        slowJobs += slow.answer(10_000_000);
      }
      assertArrayEquals(indices(jobs), call.get());
    }
    assertTrue(fastJobs > 10 * slowJobs, fastJobs + " against " + slowJobs);
    assertEquals(2, stuck.inbox.size());
  }

  @Test
  void everyResultIsInPlaceHoweverWorkersComeAndGo() throws Exception {
    Random random = new Operands().random();
    List<Puppet> workers = new ArrayList<>();
    List<Future<BigInteger[]>> calls = List.of(submit(9_000), submit(300));
    while (!calls.stream().allMatch(Future::isDone)) {
      int choice = random.nextInt(10);
      if (workers.isEmpty() || choice == 0) {
        workers.add(new Puppet(1 + random.nextInt(3), 1 << random.nextInt(4)));
      } else if (choice == 1) {
        scheduler.leave(workers.remove(random.nextInt(workers.size())).member, "a puppet");
      } else {
        workers.get(random.nextInt(workers.size())).answer(1 + random.nextInt(3_000_000));
      }
    }
    assertArrayEquals(indices(9_000), calls.get(0).get());
    assertArrayEquals(indices(300), calls.get(1).get());
  }

  @Test
  void theFirstBadJobIsNamedEvenIfItsAnswerIsLast() throws Exception {
    Puppet first = new Puppet(1, 1);
    Puppet second = new Puppet(1, 1);
    Future<BigInteger[]> call = submit(2);
    second.answer(new BadJob(0, "later"));
    Thread.sleep(50);
    assertFalse(call.isDone());
    first.answer(new BadJob(0, "earlier"));
    assertEquals("Job 0: earlier", failure(call).getMessage());
  }

  @Test
  void aWorkersFaultReachesTheCaller() throws Exception {
    Puppet worker = new Puppet(1, 1);
    Future<BigInteger[]> call = submit(1);
    worker.answer(new Fault(true, "Java heap space"));
    assertMentions(
        "Java heap space (in a puppet)", assertInstanceOf(OutOfMemoryError.class, failure(call)));
    call = submit(1);
    worker.answer(new Fault(false, "a bug"));
    assertMentions("a bug", assertInstanceOf(ClusterException.class, failure(call)));
  }

  @Test
  void anAnswerThatDoesNotFitIsRefusedAndLosesNothing() throws Exception {
    Puppet worker = new Puppet(1, 1);
    assertThrows(
        IOException.class,
        () -> scheduler.answered(worker.member, new Answer(0, 1, new Dropped())));
    Future<BigInteger[]> call = submit(1);
    long id = worker.inbox.take().id();
    for (Answer answer :
        List.of(
            new Answer(id + 1, 1, new Results(List.of(ONE))),
            new Answer(id, 1, new Results(List.of())),
            new Answer(id, 1, new BadJob(1, "")),
            new Answer(id, 1, new Dropped()))) {
      assertThrows(IOException.class, () -> scheduler.answered(worker.member, answer));
    }
    scheduler.leave(worker.member, "a puppet");
    assertEquals(1, new Puppet(1, 1).answer(1));
    assertArrayEquals(indices(1), call.get());
  }

  private Future<BigInteger[]> submit(int jobs) {
    BigInteger[] operands = new BigInteger[3 * jobs];
    Arrays.setAll(operands, i -> i % 3 == 0 ? BigInteger.valueOf(i / 3) : LONG);
    return Fixtures.inBackground(
        () -> scheduler.run(Batch.of(Kind.MOD_POW, 0, operands), Engine.Progress.NONE));
  }

  private static BigInteger[] indices(int jobs) {
    return IntStream.range(0, jobs).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
  }

  private static Throwable failure(Future<?> call) {
    return assertThrows(ExecutionException.class, call::get).getCause();
  }
}
