package org.limber.internal.batch;

import org.limber.internal.work.Jobs;

/**
 * A job that is too long to send to a worker. To users it is an {@link IllegalArgumentException},
 * and so cannot be a {@code JobException}.
 */
public final class JobTooLargeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int index;
  private final String reason;

  /** For the job with this index in its list. */
  public JobTooLargeException(int index, String reason) {
    super(Jobs.message(index, reason));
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
