package org.limber.internal.work;

/** A job that has no result. To users it is an {@link ArithmeticException} that names the job. */
public final class JobException extends ArithmeticException {
  private static final long serialVersionUID = 1;

  private final int index;
  private final String reason;

  /** For the job with this index in its list. */
  public JobException(int index, String reason) {
    super(Jobs.message(index, reason));
    this.index = index;
    this.reason = reason;
  }

  public int index() {
    return index;
  }

  /** Returns the message that the job would give alone. */
  public String reason() {
    return reason;
  }
}
