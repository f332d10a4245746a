package org.limber.mpj;

import org.jspecify.annotations.Nullable;

/** A cluster could not start, or has no worker to run a batch. The message names the cause. */
public final class ClusterException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  ClusterException(@Nullable String message) {
    super(message);
  }

  ClusterException(Exception cause) {
    super(cause.getMessage(), cause);
  }
}
