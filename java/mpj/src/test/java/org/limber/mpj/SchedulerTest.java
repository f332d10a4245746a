package org.limber.mpj;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.mpj.Fixtures.assertMentions;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.limber.ModPow;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Reporter;
import org.limber.internal.batch.Task;
import org.limber.internal.batch.kind.ModPowKind;
import org.limber.mpj.Message.Answer;
import org.limber.mpj.Message.BadJob;
import org.limber.mpj.Message.Cancel;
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

  private final Scheduler scheduler = new Scheduler(Fixtures.PATIENCE, 0);

  private final class Puppet {
    final BlockingQueue<Work> inbox = new LinkedBlockingQueue<>();
    final Set<Long> cancelled = ConcurrentHashMap.newKeySet();
    final RemoteWorker member;

    Puppet(int threads, int lanes) {
      member =
          new RemoteWorker(
              "a puppet", new Ready(0, threads, lanes, ""), message -> receive(message.get()));
      scheduler.join(member);
    }

    private void receive(byte[] bytes) {
      Message message = assertDoesNotThrow(() -> Codec.decode(ByteBuffer.wrap(bytes)));
      if (message instanceof Work work) {
        inbox.add(work);
      } else {
        cancelled.add(((Cancel) message).id());
      }
    }

    /** Answers the next chunk as if each job took this long, and returns its number of jobs. */
    int answer(long nanosEach) throws Exception {
      Work work = inbox.poll();
      if (work == null) {
        Thread.sleep(1);
        return 0;
      }
      List<BigInteger> bases = bases(work);
      scheduler.answered(member, new Answer(work.id(), nanosEach * bases.size(), results(bases)));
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
    Future<List<BigInteger>> call = submit(24 * 100);
    List<Integer> sizes = new ArrayList<>();
    Fixtures.await("two chunks are sent", () -> worker.inbox.size() == 2);
    while (!worker.inbox.isEmpty()) {
      assertTrue(worker.inbox.size() <= 2);
      sizes.add(worker.answer(1_000_000));
    }
    assertEquals(indices(24 * 100), call.get());
    assertTrue(sizes.stream().allMatch(size -> size % 24 == 0), sizes.toString());
    assertTrue(sizes.contains(216), "200 ms of work, in " + sizes);
    assertTrue(sizes.get(sizes.size() - 1) <= 48, sizes.toString());
  }

  @Test
  void aSmallBatchIsSpreadOverAllWorkers() throws Exception {
    List<Puppet> workers = IntStream.range(0, 8).mapToObj(i -> new Puppet(1, 8)).toList();
    submit(8);
    for (Puppet worker : workers) {
      assertEquals(1, bases(worker.inbox.take()).size());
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
      Future<List<BigInteger>> call = submit(jobs);
      while (!call.isDone()) {
        fastJobs += fast.answer(100_000);
        slowJobs += slow.answer(10_000_000);
      }
      assertEquals(indices(jobs), call.get());
    }
    assertTrue(fastJobs > 10 * slowJobs, fastJobs + " against " + slowJobs);
    assertEquals(2, stuck.inbox.size());
  }

  @Test
  void everyResultIsInPlaceHoweverWorkersComeAndGo() throws Exception {
    Random random = new Operands().random();
    List<Puppet> workers = new ArrayList<>();
    List<Future<List<BigInteger>>> calls = List.of(submit(9_000), submit(300));
    while (!calls.stream().allMatch(Future::isDone)) {
      int choice = random.nextInt(10);
      if (workers.isEmpty() || choice == 0) {
        workers.add(new Puppet(1 + random.nextInt(3), 1 << random.nextInt(4)));
      } else if (choice == 1) {
        scheduler.leave(workers.remove(random.nextInt(workers.size())).member, "a puppet", false);
      } else {
        workers.get(random.nextInt(workers.size())).answer(1 + random.nextInt(3_000_000));
      }
    }
    assertEquals(indices(9_000), calls.get(0).get());
    assertEquals(indices(300), calls.get(1).get());
  }

  @Test
  void theFirstBadJobIsNamedEvenIfItsAnswerIsLast() throws Exception {
    Puppet first = new Puppet(1, 1);
    Puppet second = new Puppet(1, 1);
    Future<List<BigInteger>> call = submit(2);
    second.answer(new BadJob(0, "later"));
    Thread.sleep(50);
    assertFalse(call.isDone());
    first.answer(new BadJob(0, "earlier"));
    assertEquals("Job 0: earlier", failure(call).getMessage());
  }

  @Test
  void aWorkersFaultReachesTheCaller() throws Exception {
    Puppet worker = new Puppet(1, 1);
    Future<List<BigInteger>> call = submit(1);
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
    Future<List<BigInteger>> call = submit(1);
    long id = worker.inbox.take().id();
    for (Answer answer :
        List.of(
            new Answer(id + 1, 1, results(List.of(ONE))),
            new Answer(id, 1, results(List.of())),
            new Answer(id, 1, new BadJob(1, "")),
            new Answer(id, 1, new Dropped()))) {
      assertThrows(IOException.class, () -> scheduler.answered(worker.member, answer));
    }
    scheduler.leave(worker.member, "a puppet", false);
    assertEquals(1, new Puppet(1, 1).answer(1));
    assertEquals(indices(1), call.get());
  }

  @Test
  void oneWorkerRepeatsALongJobAndStopsForNewWork() throws Exception {
    List<Puppet> workers = List.of(new Puppet(1, 1), new Puppet(1, 1), new Puppet(1, 1));
    Future<List<BigInteger>> slow = submit(1);
    Fixtures.await("it is repeated", () -> !workers.get(1).inbox.isEmpty());
    Thread.sleep(300); // Without the cap, the third worker would have it by now.
    assertEquals(List.of(1, 1, 0), workers.stream().map(each -> each.inbox.size()).toList());

    Future<List<BigInteger>> small = submit(8);
    long repeat = workers.get(1).inbox.element().id();
    Fixtures.await("the repeat is stopped", () -> workers.get(1).cancelled.contains(repeat));
    assertFalse(workers.get(0).cancelled.contains(workers.get(0).inbox.element().id()));
    while (!small.isDone()) {
      workers.get(1).answer(1_000);
      workers.get(2).answer(1_000);
    }
    assertEquals(indices(8), small.get());
    workers.get(0).answer(1_000);
    assertEquals(indices(1), slow.get());
  }

  @Test
  void aJobThatKillsTwoWorkersFailsItsCallAndSparesTheRest() throws Exception {
    Future<List<BigInteger>> call = submit(1);
    for (String victim : List.of("the first", "the second")) {
      Puppet worker = new Puppet(1, 1);
      worker.inbox.take();
      scheduler.leave(worker.member, victim, true);
    }
    Puppet third = new Puppet(1, 1);
    assertMentions("Two workers died on the same jobs: the first; the second", failure(call));
    assertEquals(0, third.inbox.size());
  }

  @Test
  void workersThatDieTogetherAreNoJobsFault() throws Exception {
    List<Puppet> workers = List.of(new Puppet(1, 1), new Puppet(1, 1), new Puppet(1, 1));
    Future<List<BigInteger>> call = submit(1);
    Fixtures.await("it is repeated", () -> !workers.get(1).inbox.isEmpty());
    synchronized (scheduler) {
      workers.forEach(worker -> scheduler.leave(worker.member, "a puppet", true));
    }
    Puppet fresh = new Puppet(1, 1);
    while (!call.isDone()) {
      fresh.answer(1);
    }
    assertEquals(indices(1), call.get());
  }

  @Test
  void theBatchesOfOneThreadRunInOrder() throws Exception {
    Task<BigInteger> first = scheduler.start(batch(0, 500));
    Task<BigInteger> second = scheduler.start(batch(500, 1_000));
    Puppet worker = new Puppet(1, 1);
    List<BigInteger> seen = new ArrayList<>();
    while (!worker.inbox.isEmpty()) {
      seen.addAll(bases(worker.inbox.element()));
      worker.answer(10_000_000);
    }
    assertEquals(indices(1_000), seen);
    assertEquals(seen.subList(0, 500), first.await(Reporter.NONE));
    second.cancel();
    assertThrows(CancellationException.class, () -> second.await(Reporter.NONE));
  }

  @Test
  void aBatchThatNobodyAwaitsIsForgotten() throws Exception {
    Puppet worker = new Puppet(1, 1);
    WeakReference<?> batch = startAndDrop(batch(0, 1));
    assertEquals(1, worker.answer(1));
    Fixtures.await(
        "it is collected",
        () -> {
          System.gc();
          return batch.refersTo(null);
        });
  }

  private WeakReference<?> startAndDrop(Batch<ModPow, BigInteger> batch) {
    scheduler.start(batch);
    return new WeakReference<>(batch);
  }

  private Future<List<BigInteger>> submit(int jobs) {
    return Fixtures.inBackground(() -> scheduler.run(batch(0, jobs), Reporter.NONE));
  }

  private static Batch<ModPow, BigInteger> batch(int from, int to) {
    return ModPowKind.batch(
        indices(to).stream().skip(from).map(base -> new ModPow(base, LONG, LONG)).toList());
  }

  private static List<BigInteger> bases(Work work) {
    return new Decoder(work.jobs()).all(in -> ModPowKind.KIND.readJob(in).base());
  }

  private static Results results(List<BigInteger> values) {
    return new Results(CodecTest.bytes(values));
  }

  private static List<BigInteger> indices(int jobs) {
    return IntStream.range(0, jobs).mapToObj(BigInteger::valueOf).toList();
  }

  private static Throwable failure(Future<?> call) {
    return assertThrows(ExecutionException.class, call::get).getCause();
  }
}
