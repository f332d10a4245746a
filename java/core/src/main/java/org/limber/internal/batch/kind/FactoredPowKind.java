package org.limber.internal.batch.kind;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Shared;
import org.limber.internal.modular.Factors;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.OperandBytes;
import org.limber.internal.modular.Ring;
import org.limber.internal.work.Costs;
import org.limber.internal.work.Jobs;

/** Private operations under one key, by the Chinese remainder theorem. */
public final class FactoredPowKind implements NumberKind<FactoredPowKind.Job> {
  static final FactoredPowKind KIND = new FactoredPowKind();

  /** What all jobs of a batch share. The ring is that of the factors' product. */
  public record Key(Ring ring, Factors factors, Operand exponentP, Operand exponentQ) {}

  /** One base. */
  public record Job(Key key, BigInteger base) {}

  private static final Shared<Key> KEY =
      new Shared<>() {
        @Override
        public void write(Key key, JobWriter out) {
          out.putShared(SharedTypes.RING, key.ring);
          out.putShared(SharedTypes.FACTORS, key.factors);
          out.putOperand(key.exponentP);
          out.putOperand(key.exponentQ);
        }

        @Override
        public Key read(JobReader in) {
          Ring ring = in.getShared(SharedTypes.RING);
          Factors factors = in.getShared(SharedTypes.FACTORS);
          in.check(Ring.hasTimingPromise(ring.modulus()));
          in.check(Operand.of(ring.modulus()).hasSameWords(Operand.of(factors.product())));
          return new Key(ring, factors, in.getOperand().abs(), in.getOperand().abs());
        }

        @Override
        public long bytes(Key key) {
          return (long) OperandBytes.length(key.exponentP) + OperandBytes.length(key.exponentQ);
        }

        /** It derives nothing from the exponents. */
        @Override
        public void wipe(Key key) {}
      };

  private FactoredPowKind() {}

  /** Checks a user's bases. Needs exponents that are not negative. */
  public static Batch<Job, BigInteger> batch(Key key, List<? extends BigInteger> bases) {
    List<BigInteger> checked = Jobs.plainCopy(bases);
    return Batch.of(KIND, checked.size(), i -> new Job(key, checked.get(i)));
  }

  @Override
  public List<BigInteger> compute(List<Job> jobs) {
    Key key = jobs.get(0).key;
    List<Operand> bases = jobs.stream().map(job -> Operand.of(job.base)).toList();
    return Operand.toBigIntegers(key.factors.powAll(key.ring, bases, key.exponentP, key.exponentQ));
  }

  @Override
  public long cycles(Job job) {
    return job.key.factors.cycles(job.key.exponentP, job.key.exponentQ);
  }

  @Override
  public int setSize(Job job, IntUnaryOperator lanes) {
    return lanes.applyAsInt(Costs.words(job.key.factors.p()));
  }

  @Override
  public long resultBytes(Job job) {
    return OperandBytes.length(Operand.of(job.key.ring.modulus()));
  }

  @Override
  public void writeJob(Job job, JobWriter out) {
    out.putShared(KEY, job.key);
    out.putNumber(job.base);
  }

  @Override
  public Job readJob(JobReader in) {
    return new Job(in.getShared(KEY), in.getNumber());
  }
}
