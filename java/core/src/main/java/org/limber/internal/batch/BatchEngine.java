package org.limber.internal.batch;

/**
 * An engine with a {@link Runner} inside. The default methods of the public {@code Engine} send
 * their batches there, so a new kind of job needs no line in any engine.
 */
public abstract class BatchEngine {
  final Runner runner;

  protected BatchEngine(Runner runner) {
    this.runner = runner;
  }
}
