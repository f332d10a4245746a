package org.limber.agent.hooks;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * The hooks of BigInteger, and those of BigDecimal's division. The first must work for anything to
 * be installed. The second rest on more of the JDK's inside, and stay out alone if that differs.
 */
final class Patches implements Callable<Patches> {
  private final Instrumentation instrumentation;
  private final Report report;
  private @Nullable Patch integers;
  private @Nullable Patch decimals;

  Patches(Instrumentation instrumentation, Report report) {
    this.instrumentation = instrumentation;
    this.report = report;
  }

  /** Redefines the classes. Their gates are shut, so this needs no native code yet. */
  @Override
  public Patches call()
      throws IOException, ReflectiveOperationException, UnmodifiableClassException {
    Installer.open(instrumentation, "java.math");
    Bridge bridge = new Bridge();
    integers = new Patch(instrumentation, Hook.BIG_INTEGER, IntegerHooks.all(), bridge, report);
    try {
      decimals =
          new Patch(instrumentation, DecimalHook.MUTABLE, DecimalHooks.all(), bridge, report);
    } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
      report.leftOut(DecimalHooks.all(), e);
    }
    return this;
  }

  /** Lets every thread reach the hooks that pass. If it throws, all have been taken out. */
  void checkAndOpen() throws ReflectiveOperationException, UnmodifiableClassException {
    boolean passed = false;
    IntegerHooks.GATE.beginCheck();
    try {
      SelfCheck.integers();
      passed = true;
    } finally {
      IntegerHooks.GATE.endCheck(passed);
      if (!passed) {
        undo();
      }
    }
    if (decimals != null) {
      checkAndOpen(decimals);
    }
  }

  void undo() throws ClassNotFoundException, UnmodifiableClassException {
    if (integers != null) {
      integers.undo();
    }
    if (decimals != null) {
      decimals.undo();
    }
  }

  private void checkAndOpen(Patch patch) throws ClassNotFoundException, UnmodifiableClassException {
    DecimalHooks.GATE.beginCheck();
    try {
      SelfCheck.decimals();
      DecimalHooks.GATE.endCheck(true);
    } catch (LinkageError | RuntimeException e) {
      DecimalHooks.GATE.endCheck(false);
      patch.undo();
      report.leftOut(DecimalHooks.all(), e);
    }
  }
}
