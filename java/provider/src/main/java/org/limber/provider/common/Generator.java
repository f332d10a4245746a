package org.limber.provider.common;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.limber.FixedBase;
import org.limber.Modulus;
import org.limber.Residue;

/**
 * The generator of a Diffie-Hellman or DSA group. It is public, and many keys share it, so the last
 * few are kept, and one that is used often gets a table of its powers. Thread-safe.
 */
public final class Generator {
  private static final int KEPT = 8;

  /** About as many powers as repay a table. */
  private static final int USES_BEFORE_A_TABLE = 16;

  /** A table grows with the bits of p times those of the exponent. This keeps it to a few MiB. */
  private static final long LARGEST_TABLE = 8192 * 400;

  private static final Recent<Name, Generator> GENERATORS = new Recent<>(KEPT, Generator::new);
  private static final Recent<BigInteger, Modulus> MODULI = new Recent<>(2 * KEPT, Modulus::of);

  private record Name(BigInteger p, BigInteger g, int exponentBytes) {}

  private final Name name;
  private final Modulus modulus;
  private final AtomicInteger uses = new AtomicInteger();
  private volatile @Nullable FixedBase table;

  private Generator(Name name) {
    this.name = name;
    this.modulus = prepared(name.p);
  }

  /** Returns g modulo p, for exponents of so many bytes. */
  public static Generator of(BigInteger p, BigInteger g, int exponentBytes) {
    return GENERATORS.get(new Name(p, g, exponentBytes));
  }

  /** Returns a group's p or q, prepared. */
  public static Modulus prepared(BigInteger modulus) {
    return MODULI.get(modulus);
  }

  public Modulus modulus() {
    return modulus;
  }

  /** Returns the power, in constant time. */
  public Residue pow(byte[] exponent) {
    FixedBase powers = table;
    int bits = 8 * name.exponentBytes;
    if (powers == null
        && (long) bits * name.p.bitLength() <= LARGEST_TABLE
        && uses.incrementAndGet() == USES_BEFORE_A_TABLE) {
      powers = modulus.fixedBase(name.g, bits);
      table = powers;
    }
    return powers != null ? powers.powResidue(exponent) : modulus.residue(name.g).pow(exponent);
  }
}
