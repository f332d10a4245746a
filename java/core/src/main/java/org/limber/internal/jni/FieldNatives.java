package org.limber.internal.jni;

import org.jspecify.annotations.Nullable;

/** Binary fields. The CPU must have carry-less products if clmul is set. */
public final class FieldNatives {
  private FieldNatives() {}

  /** Returns the field's constants, or null if the polynomial is reducible. */
  public static native long @Nullable [] binaryPrepare(
      boolean clmul, int degree, int[] polynomial, int size);

  /** Runs a {@code BinaryMath.Operation}. The trace is returned, and leaves r alone. */
  public static native int binaryCompute(
      boolean clmul,
      int degree,
      long[] constants,
      int operation,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize);
}
