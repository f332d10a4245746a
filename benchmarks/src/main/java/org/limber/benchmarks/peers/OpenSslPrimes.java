package org.limber.benchmarks.peers;

import static org.limber.benchmarks.peers.Foreign.CType.INT;
import static org.limber.benchmarks.peers.Foreign.CType.POINTER;

/** OpenSSL's search for random primes. */
public final class OpenSslPrimes {
  private static final CFunction GENERATE =
      OpenSsl.bn(INT, "generate_prime_ex", POINTER, INT, INT, POINTER, POINTER, POINTER);
  private static final CFunction NUM_BITS = OpenSsl.bn(INT, "num_bits", POINTER);
  private static final long OUT = OpenSsl.bn(POINTER, "new").call();

  private OpenSslPrimes() {}

  /** Runs {@code BN_generate_prime_ex}, and returns the length of the prime. */
  public static int generate(int bits, boolean safe) {
    return GENERATE.call(OUT, bits, safe ? 1 : 0, 0, 0, 0) == 1 ? (int) NUM_BITS.call(OUT) : 0;
  }
}
