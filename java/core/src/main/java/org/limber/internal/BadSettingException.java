package org.limber.internal;

/** A system property asks for something that cannot be done. The message names it. */
final class BadSettingException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadSettingException(String message) {
    super(message);
  }
}
