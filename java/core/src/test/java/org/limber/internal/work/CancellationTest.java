package org.limber.internal.work;

import static java.math.BigInteger.TEN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.Limber;
import org.limber.testing.Operands;

class CancellationTest {
  /** Each power would take many minutes: a covered one, a long odd one, and a power of two. */
  @ParameterizedTest
  @ValueSource(ints = {16_383, 100_000, -4_000_000})
  void aLongCallStopsAndTheNextOneWorks(int bits) {
    BigInteger edge = BigInteger.ONE.shiftLeft(Math.abs(bits));
    BigInteger m = bits > 0 ? edge.add(BigInteger.ONE) : edge;
    BigInteger exponent = new BigInteger(1 << 25, new Operands().random());
    try (Cancellation cancellation = Cancellation.ofThisThread()) {
      CompletableFuture.delayedExecutor(30, TimeUnit.MILLISECONDS).execute(cancellation::cancel);
      assertThrows(
          CancellationException.class, () -> Limber.modPow(BigInteger.valueOf(3), exponent, m));
      assertTrue(cancellation.isCancelled());
    }
    BigInteger odd = TEN.pow(400).setBit(0);
    assertEquals(TEN.modPow(odd, odd), Limber.modPow(TEN, odd, odd));
  }
}
