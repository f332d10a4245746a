package org.limber;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Checks of what a call throws. */
final class Failures {
  private Failures() {}

  /** Asserts that the call throws this type, with these words in its message. */
  static void assertFails(Class<? extends Exception> type, String words, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(words), message);
  }
}
