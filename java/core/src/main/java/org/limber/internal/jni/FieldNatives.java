package org.limber.internal.jni;

import org.jspecify.annotations.Nullable;

/** Binary fields. */
public final class FieldNatives {
  private FieldNatives() {}

  /** Returns the field's constants, or null if the polynomial is reducible. */
  public static native long @Nullable [] binaryPrepare(int degree, int[] polynomial, int size);

  /** Runs a {@code BinaryMath.Operation}. The trace is returned, and leaves r alone. */
  public static native int binaryCompute(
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
