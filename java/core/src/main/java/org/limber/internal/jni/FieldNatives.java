package org.limber.internal.jni;

import org.jspecify.annotations.Nullable;

/** Binary fields. */
public final class FieldNatives {
  static {
    Binding.bind(FieldNatives.class);
  }

  private FieldNatives() {}

  /** Returns the field's constants, or null if the polynomial is reducible. */
  public static native int @Nullable [] prepare(int degree, int[] polynomial, int size);

  /**
   * Runs a {@code BinaryMath.Operation}, in a tray if the arrays fit one. The trace is returned.
   */
  public static int run(int degree, int[] constants, int operation, int[] r, int[] a, int[] b) {
    long tray = Tray.claim(r, a, b, constants);
    try {
      Tray.put(tray, 1, a);
      Tray.put(tray, 2, b);
      Tray.put(tray, 3, constants);
      int outcome =
          compute(tray, degree, operation, r, r.length, a, a.length, b, b.length, constants);
      Tray.get(tray, 0, r);
      return outcome;
    } finally {
      Tray.release(tray);
    }
  }

  private static native int compute(
      long tray,
      int degree,
      int operation,
      int[] r,
      int rSize,
      int[] a,
      int aSize,
      int[] b,
      int bSize,
      int[] constants);
}
