package org.limber.internal.modular;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.PowerNatives;
import org.limber.internal.jni.Words;
import org.limber.internal.work.Costs;
import org.limber.internal.work.Jobs;

/**
 * Jobs of one kind under one modulus, on their way to native code. They cross in pieces, which
 * bounds the memory and the wait for an interrupt. A piece ends where it fills the lanes.
 */
final class ListCall {
  /** In the order of the C core's {@code list_kind}. Native code ignores the signs of exponents. */
  enum Kind {
    /** A job is a count, that many bases, and their exponents. Its result is their product. */
    SECRET_PRODUCTS,
    PUBLIC_PRODUCTS,
    /** A job is a count, one base, and that many exponents. Each gives a result. */
    SHARED_POWERS,
    /** A job is an exponent, for the call's table. */
    SECRET_FIXED_POWERS,
    PUBLIC_FIXED_POWERS,
    /** A job is a number. */
    SECRET_INVERSES,
    PUBLIC_INVERSES,
    /** A job is a base, for the call's factors. The two exponents open each piece. */
    FACTORED_POWERS
  }

  /** A few milliseconds, beside which preparing the lanes costs little. */
  private static final long PIECE_CYCLES = 1L << 27;

  static final int PIECE_WORDS = 1 << 19;

  /** A job with this many operands fills the lanes by itself. */
  private static final int LARGE_JOB = 512;

  private final NativeRing ring;
  private final Kind kind;
  private final @Nullable Prepared table;
  private final int modulusWords;
  private final int lanes;
  private final List<Operand> results = new ArrayList<>();

  // The piece that has not crossed yet.
  private final List<Operand> operands;
  private final int opening;
  private int jobStart;
  private int jobs;
  private int pendingResults;
  private long cycles;
  private long words;

  ListCall(NativeRing ring, Kind kind) {
    this(ring, kind, null, List.of());
  }

  ListCall(NativeRing ring, Kind kind, @Nullable Prepared table, List<Operand> opening) {
    this.ring = ring;
    this.kind = kind;
    this.table = table;
    modulusWords = Costs.words(ring.modulus());
    lanes = Powers.lanes(modulusWords);
    operands = new ArrayList<>(opening);
    this.opening = opening.size();
  }

  /** Adds a number to the current job. */
  void add(Operand number) {
    operands.add(number);
    words += number.words.length;
  }

  void addCount(int count) {
    add(new Operand(new int[] {count}, 1));
  }

  /**
   * Ends a job that gives so many results, at a cost from {@link Costs}.
   *
   * @throws ArithmeticException as {@link #finish} does
   */
  void endJob(int resultCount, long jobCycles) {
    jobs++;
    pendingResults += resultCount;
    cycles += jobCycles;
    words += (long) resultCount * modulusWords;
    if ((cycles >= PIECE_CYCLES || words >= PIECE_WORDS)
        && (jobs % lanes == 0 || operands.size() - jobStart >= LARGE_JOB)) {
      cross();
    }
    jobStart = operands.size();
  }

  /**
   * Returns the least residues of all jobs, in order.
   *
   * @throws ArithmeticException if an inverse is missing
   */
  List<Operand> finish() {
    if (jobs > 0) {
      cross();
    }
    return results;
  }

  @SuppressWarnings("EnumOrdinal") // The C core has the same order.
  private void cross() {
    Jobs.checkInterrupt();
    int[] all = NumberList.forResults(pendingResults, i -> modulusWords);
    int[] list = NumberList.of(operands);
    Prepared.View modulus = ring.memory.view(jobs);
    Prepared.View other = table == null ? null : table.view(jobs);
    int outcome =
        PowerNatives.runList(
            modulus.words(),
            modulus.copy(),
            other == null ? null : other.words(),
            other == null ? 0 : other.copy(),
            kind.ordinal(),
            jobs,
            all,
            all.length,
            list,
            list.length);
    Arrays.fill(list, 0);
    if (outcome == Words.NO_RESULT) {
      throw new ArithmeticException("BigInteger not invertible.");
    }
    NumberList.takeResults(all, i -> modulusWords, results);
    operands.subList(opening, operands.size()).clear();
    jobs = 0;
    pendingResults = 0;
    cycles = 0;
    words = 0;
  }
}
