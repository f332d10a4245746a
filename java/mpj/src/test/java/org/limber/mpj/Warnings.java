package org.limber.mpj;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Collects what clusters log during a test, and keeps it off the console. */
public final class Warnings extends Handler implements BeforeEachCallback, AfterEachCallback {
  private static final Logger LOGGER = Logger.getLogger("org.limber.mpj");

  public final List<String> lines = new CopyOnWriteArrayList<>();

  public void await(String part) throws InterruptedException {
    try {
      Fixtures.await(
          "a warning says " + part, () -> lines.stream().anyMatch(line -> line.contains(part)));
    } catch (AssertionError e) {
      throw new AssertionError(e.getMessage() + " among " + lines);
    }
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    LOGGER.addHandler(this);
    LOGGER.setUseParentHandlers(false);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    LOGGER.removeHandler(this);
    LOGGER.setUseParentHandlers(true);
  }

  @Override
  public void publish(LogRecord entry) {
    lines.add(entry.getMessage());
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
