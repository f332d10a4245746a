package org.limber.internal.modular;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.jni.PowerNatives;
import org.limber.internal.modular.Ring.Form;
import org.limber.internal.modular.Ring.Operation;
import org.limber.internal.work.Costs;

/**
 * The prepared powers of one base. Thread-safe.
 *
 * <p>One power at a time and many in lanes need different tables, and public exponents gain from
 * larger ones than secret exponents. Each of the four is built once the powers that were asked for
 * would have repaid it. Until then a simpler one serves. Nothing here looks at a value.
 */
public final class FixedTable {
  /** The longest exponents that a table can serve. */
  public static final int MOST_EXPONENT_BITS = 1 << 20;

  private static final int POWERS_TO_REPAY_LANES = 64;
  private static final int POWERS_TO_REPAY_PUBLIC = 512;

  // In one call: the powers that repay packing a list, and the bits of exponents that repay
  // preparing the modulus for lanes.
  private static final int POWERS_TO_REPAY_A_LIST = 16;
  private static final int BITS_TO_REPAY_LANES = 1024;

  /** Under such a modulus, packing a power in a list costs more than a call of its own. */
  private static final int SHORT_MODULUS_WORDS = 4;

  /** A power from a table costs about a sixth of a plain one. */
  private static final int SAVING = 6;

  private final Ring ring;
  private final Operand base;
  private final int exponentBits;
  private final Variant single = new Variant(true, false, 0);
  private final Variant singlePublic = new Variant(false, false, POWERS_TO_REPAY_PUBLIC);
  private final Variant inLanes = new Variant(true, true, POWERS_TO_REPAY_LANES);
  private final Variant inLanesPublic = new Variant(false, true, POWERS_TO_REPAY_PUBLIC);

  /** Builds nothing yet. Needs a number, and from 1 to {@link #MOST_EXPONENT_BITS} bits. */
  public FixedTable(Ring ring, Operand base, int exponentBits) {
    this.ring = ring;
    this.base = base;
    this.exponentBits = exponentBits;
  }

  public Ring ring() {
    return ring;
  }

  public Operand base() {
    return base;
  }

  public int exponentBits() {
    return exponentBits;
  }

  /** Builds the table for single powers now, so that the first of them takes no longer. */
  public void prepare() {
    if (ring instanceof NativeRing) {
      single.build();
    }
  }

  /** Returns the most memory that the tables can come to take. */
  public long bytes() {
    return ring instanceof NativeRing
        ? (long) Long.BYTES * variants().stream().mapToInt(Variant::limbs).sum()
        : (long) Integer.BYTES * base.words.length;
  }

  /** Erases the tables. No call may be using them, or use them afterwards. */
  public void wipe() {
    variants().forEach(Variant::wipe);
  }

  /** Returns the cost of one power, as {@link Costs} counts it. */
  long cycles() {
    long plain = Costs.power(0, (exponentBits - 1) / Integer.SIZE + 1, Costs.words(ring.modulus()));
    return ring instanceof NativeRing ? plain / SAVING : plain;
  }

  /** Returns one power. Needs an exponent from 0 to 2^exponentBits - 1. */
  public Operand pow(Operand exponent, boolean secret, Form form) {
    if (!(ring instanceof NativeRing whole)) {
      return ring.apply(Operation.POW, base, exponent, form);
    }
    Operand r = whole.room(form);
    Prepared.View table = forSinglePowers(1, secret).view();
    Prepared.View modulus = whole.memory.view();
    PowerNatives.fixedBasePow(
        modulus.words(),
        modulus.copy(),
        table.words(),
        table.copy(),
        secret,
        r.words,
        r.size,
        exponent.words,
        exponent.size);
    return r;
  }

  /** Returns the least residue for the magnitude of each exponent. Needs a native ring. */
  List<Operand> powAll(List<Operand> exponents, boolean secret) {
    int count = exponents.size();
    int together = countForLanes(count);
    Prepared wide = null;
    if (together > 0) {
      wide = secret ? null : inLanesPublic.after(together);
      wide = wide != null ? wide : inLanes.after(together);
    }
    if (wide == null) {
      return run(forSinglePowers(count, secret), exponents, secret);
    }
    if (together == count || single.memory == null) {
      return run(wide, exponents, secret);
    }
    List<Operand> powers = run(wide, exponents.subList(0, together), secret);
    powers.addAll(run(single.memory, exponents.subList(together, count), secret));
    return powers;
  }

  /** Returns whether {@link #powAll} beats a loop for so many powers. */
  boolean gainsFromAList(int count) {
    return count > 1
        && Costs.words(ring.modulus()) > SHORT_MODULUS_WORDS
        && (count >= POWERS_TO_REPAY_A_LIST || countForLanes(count) > 0);
  }

  /** Returns how many of these powers should run in lanes. */
  private int countForLanes(int count) {
    if ((long) count * exponentBits < BITS_TO_REPAY_LANES) {
      return 0;
    }
    int lanes = Powers.lanes(Costs.words(ring.modulus()));
    if (lanes == 1) {
      return 0;
    }
    // A last set that leaves a quarter of the lanes empty, or more, is as fast one by one.
    int last = count % lanes;
    return 4 * last > 3 * lanes ? count : count - last;
  }

  private List<Operand> run(Prepared table, List<Operand> exponents, boolean secret) {
    ListCall.Kind kind =
        secret ? ListCall.Kind.SECRET_FIXED_POWERS : ListCall.Kind.PUBLIC_FIXED_POWERS;
    ListCall call = new ListCall((NativeRing) ring, kind, table, List.of());
    long cycles = cycles();
    for (Operand exponent : exponents) {
      call.add(exponent);
      call.endJob(1, cycles);
    }
    return call.finish();
  }

  private Prepared forSinglePowers(int count, boolean secret) {
    Prepared table = secret ? null : singlePublic.after(count);
    return table != null ? table : Objects.requireNonNull(single.after(count));
  }

  private List<Variant> variants() {
    return List.of(single, singlePublic, inLanes, inLanesPublic);
  }

  /** The tables for one kind of use. */
  private final class Variant {
    private final boolean secret;
    private final boolean lanes;
    private final AtomicInteger powersToWait;
    private volatile boolean settled;

    /** It stays null where lanes gain nothing. */
    volatile @Nullable Prepared memory;

    Variant(boolean secret, boolean lanes, int powersToRepay) {
      this.secret = secret;
      this.lanes = lanes;
      powersToWait = new AtomicInteger(powersToRepay);
    }

    /** Counts so many powers, and returns the tables if they are worth having by now. */
    @Nullable Prepared after(int powers) {
      if (!settled && powersToWait.updateAndGet(left -> Math.max(left - powers, 0)) == 0) {
        build();
      }
      return memory;
    }

    int limbs() {
      Prepared.View modulus = ((NativeRing) ring).memory.view();
      return PowerNatives.fixedBaseLimbs(
          modulus.words(), modulus.copy(), exponentBits, secret, lanes);
    }

    synchronized void build() {
      int limbs = settled ? 0 : limbs();
      if (limbs > 0) {
        Prepared table = new Prepared(limbs);
        Prepared.View modulus = ((NativeRing) ring).memory.view();
        PowerNatives.prepareFixedBase(
            modulus.words(),
            modulus.copy(),
            table.words,
            exponentBits,
            secret,
            lanes,
            base.words,
            base.size);
        memory = table;
      }
      settled = true;
    }

    void wipe() {
      Prepared table = memory;
      if (table != null) {
        table.wipe();
      }
    }
  }
}
