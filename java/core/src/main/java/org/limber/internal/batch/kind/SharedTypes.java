package org.limber.internal.batch.kind;

import java.math.BigInteger;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Shared;
import org.limber.internal.load.Startup;
import org.limber.internal.modular.Factors;
import org.limber.internal.modular.FixedTable;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Ring;

/** The prepared values that jobs share. */
final class SharedTypes {
  static final Shared<Ring> RING =
      new Shared<>() {
        @Override
        public void write(Ring ring, JobWriter out) {
          out.putNumber(ring.modulus());
        }

        @Override
        public Ring read(JobReader in) {
          return Ring.of(in.getPositive());
        }

        @Override
        public long bytes(Ring ring) {
          return ring.bytes();
        }

        @Override
        public void wipe(Ring ring) {
          ring.wipe();
        }
      };

  static final Shared<FixedTable> TABLE =
      new Shared<>() {
        @Override
        public void write(FixedTable table, JobWriter out) {
          out.putShared(RING, table.ring());
          out.putOperand(table.base());
          out.putInt(table.exponentBits());
        }

        @Override
        public FixedTable read(JobReader in) {
          Ring ring = in.getShared(RING);
          Operand base = in.getOperand();
          int bits = in.getInt();
          in.check(bits >= 1 && bits <= FixedTable.MOST_EXPONENT_BITS);
          return new FixedTable(ring, base, bits);
        }

        @Override
        public long bytes(FixedTable table) {
          return table.bytes();
        }

        @Override
        public void wipe(FixedTable table) {
          table.wipe();
        }
      };

  static final Shared<Factors> FACTORS =
      new Shared<>() {
        @Override
        public void write(Factors factors, JobWriter out) {
          out.putNumber(factors.p());
          out.putNumber(factors.q());
        }

        @Override
        public Factors read(JobReader in) {
          BigInteger p = in.getPositive();
          BigInteger q = in.getPositive();
          in.check(Ring.hasTimingPromise(p) && Ring.hasTimingPromise(q));
          requireNative();
          return new Factors(p, q);
        }

        @Override
        public long bytes(Factors factors) {
          return factors.bytes();
        }

        @Override
        public void wipe(Factors factors) {
          factors.wipe();
        }
      };

  private SharedTypes() {}

  /** A worker refuses secret work that it cannot protect, as the program's own JVM would. */
  static void requireNative() {
    if (!Startup.isNative()) {
      throw new IllegalStateException(
          "Only native code keeps secrets from timing attacks, and this worker has none");
    }
  }
}
