package org.limber.internal.tuning;

/** A system property asks for something that cannot be done. The message names it. */
public final class BadSettingException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadSettingException(String message) {
    super(message);
  }
}
