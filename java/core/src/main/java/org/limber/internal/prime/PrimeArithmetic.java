package org.limber.internal.prime;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.limber.internal.integer.Arithmetic;
import org.limber.internal.integer.Crossover;
import org.limber.internal.load.MemoryLimit;

/** BigInteger's methods on primes, which answer or decline as those of {@link Arithmetic} do. */
public final class PrimeArithmetic {
  private PrimeArithmetic() {}

  public static @Nullable Boolean isProbablePrime(BigInteger a, int certainty) {
    return Crossover.isProbablePrime(a, certainty)
        ? Primality.isProbablePrime(a, certainty, 0)
        : null;
  }

  public static @Nullable BigInteger nextProbablePrime(BigInteger a) {
    try {
      return Crossover.nextProbablePrime(a) ? PrimeSearch.next(a) : null;
    } catch (OutOfMemoryError e) {
      MemoryLimit.fallBack(e);
      return null;
    }
  }
}
