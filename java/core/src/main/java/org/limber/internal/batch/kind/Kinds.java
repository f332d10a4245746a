package org.limber.internal.batch.kind;

import java.util.List;
import org.limber.internal.batch.Kind;

/** Every kind of job. A message names one by its place here. */
public final class Kinds {
  public static final List<Kind<?, ?>> ALL =
      List.of(
          ModPowKind.KIND,
          GcdKind.KIND,
          PrimeTestKind.KIND,
          ProductKind.KIND,
          FactoredPowKind.KIND,
          BlockProductKind.KIND,
          BlockGcdKind.KIND,
          SafePrimeKind.KIND);

  private Kinds() {}
}
