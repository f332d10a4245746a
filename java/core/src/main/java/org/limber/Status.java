package org.limber;

import java.util.Optional;

/**
 * What does Limber's arithmetic in this class loader.
 *
 * @param backend {@code "ifma"}, {@code "avx512"}, {@code "adx"}, {@code "neon"} or {@code
 *     "portable"}, or {@code "jdk"} when native code is not in use
 * @param reason why native code is not in use; empty when it is
 */
public record Status(String backend, Optional<String> reason) {
  /** Returns whether native code is in use. Without it, no call is protected against timing. */
  public boolean isNative() {
    return reason.isEmpty();
  }

  @Override
  public String toString() {
    return isNative() ? "native (" + backend + ")" : backend + " (" + reason.orElseThrow() + ")";
  }
}
