package org.limber.internal.batch.kind;

import java.math.BigInteger;
import org.limber.internal.batch.JobReader;
import org.limber.internal.batch.JobWriter;
import org.limber.internal.batch.Kind;

/** A kind of job whose result is one number. */
public interface NumberKind<J> extends Kind<J, BigInteger> {
  @Override
  default void writeResult(BigInteger result, JobWriter out) {
    out.putNumber(result);
  }

  @Override
  default BigInteger readResult(JobReader in) {
    return in.getNumber();
  }
}
