package org.limber.mpj;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.limber.internal.batch.Kind;
import org.limber.internal.batch.kind.FactoredPowKind;
import org.limber.internal.batch.kind.FactoredPowKind.Job;
import org.limber.internal.batch.kind.FactoredPowKind.Key;
import org.limber.internal.modular.Factors;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Ring;
import org.limber.mpj.Message.Work;
import org.limber.testing.Operands;

/** A coordinator's record of shared values, against a worker's store. */
class SharedValuesTest {
  private static final BigInteger P = Operands.ones(127);
  private static final BigInteger Q = Operands.ones(89);
  private static final BigInteger BASE = BigInteger.TEN;

  private final Ring ring = Ring.of(P.multiply(Q));
  private final Factors factors = new Factors(P, Q);
  private final Kind<Job, BigInteger> kind = FactoredPowKind.batch(key(1), List.of()).kind();
  private final SentValues sent = new SentValues();
  private final StoredValues store = new StoredValues();
  private final List<Integer> definitions = new ArrayList<>();

  @Test
  void eachValueTravelsOnceAndIsPreparedOnce() throws IOException {
    Key key = key(3);
    Key first = send(key);
    assertSame(first, send(key));
    assertSame(first.factors(), send(key(5)).factors());
    assertEquals(List.of(3, 0, 1), definitions);
  }

  /** All keys are made from one ring and one pair of factors, which must outlast them. */
  @Test
  void theStoreIsBoundedAndWipesWhatItDrops() throws IOException {
    Key oldest = key(3);
    Key stored = send(oldest);
    for (int i = 0; i < 17_000; i++) {
      send(key(i));
    }
    assertTrue(store.size() <= 16_384, () -> store.size() + " values");
    assertTrue(stored.exponentP().isBelowBit(0));
    assertFalse(isWiped(stored.factors().p()));
    definitions.clear();
    assertEquals(List.of(BASE.pow(3)), kind.compute(List.of(new Job(send(oldest), BASE))));
    assertEquals(List.of(1), definitions);

    store.wipeAll();
    assertEquals(0, store.size());
    assertTrue(isWiped(stored.factors().p()) && isWiped(stored.factors().q()));
  }

  private Key key(int exponent) {
    Operand both = Operand.of(BigInteger.valueOf(exponent));
    return new Key(ring, factors, both, both);
  }

  /** Sends a chunk of two jobs, and returns the key as the worker has it. */
  private Key send(Key key) throws IOException {
    List<Job> jobs = List.of(new Job(key, BASE), new Job(key, BASE));
    Work work = (Work) Codec.decode(ByteBuffer.wrap(sent.encode(0, kind, jobs, 0)));
    definitions.add(work.defined().size());
    store.update(work);
    return store.read(kind, work.jobs()).get(1).key();
  }

  private static boolean isWiped(BigInteger x) {
    return x.longValue() == 0;
  }
}
