package org.limber.internal.batch;

/** A job that fits no message. To users it is an {@link IllegalArgumentException}. */
public final class JobTooLargeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int index;
  private final String reason;

  /** For the job with this index in its list. */
  public JobTooLargeException(int index, String reason) {
    super("Job " + index + ": " + reason);
    this.index = index;
    this.reason = reason;
  }

  public int index() {
    return index;
  }

  public String reason() {
    return reason;
  }
}
