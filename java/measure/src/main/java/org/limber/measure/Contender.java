package org.limber.measure;

import java.util.function.BooleanSupplier;

/**
 * One of those who are timed.
 *
 * @param name its name on the command line and in tables
 * @param installed whether this JVM can call it
 * @param maxBits the size past which one call takes too many seconds to wait for
 */
public record Contender(String name, BooleanSupplier installed, int maxBits) {
  /** The subject of every ratio. */
  public static final Contender LIMBER = named("limber");

  /** The stock {@code BigInteger}. */
  public static final Contender JDK = named("jdk");

  /** Makes a contender that runs at every size. */
  public Contender(String name, BooleanSupplier installed) {
    this(name, installed, Integer.MAX_VALUE);
  }

  /** Returns a contender in Java, which needs no installing. */
  public static Contender named(String name) {
    return new Contender(name, () -> true);
  }

  /** Returns this contender, sitting out every size past {@code bits}. */
  public Contender upTo(int bits) {
    return new Contender(name, installed, bits);
  }
}
