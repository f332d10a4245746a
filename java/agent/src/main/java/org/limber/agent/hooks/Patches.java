package org.limber.agent.hooks;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.List;

/**
 * The hooks of BigInteger, and those of BigDecimal's division. The first must work for anything to
 * be installed. The second rest on more of the JDK's inside, and stay out alone if that differs.
 */
final class Patches {
  private final Patch integers;
  private final Patch decimals;
  private boolean hasDecimals;

  /** Puts the hooks in. Their gates are shut, so this needs no native code yet. */
  Patches(Instrumentation instrumentation)
      throws IOException, ReflectiveOperationException, UnmodifiableClassException {
    List<Hook> integerHooks = IntegerHooks.all();
    List<Hook> decimalHooks = DecimalHooks.all();
    List<Hook> all = new ArrayList<>(integerHooks);
    all.addAll(decimalHooks);
    Installer.open(instrumentation, "java.math");
    Bridge.define(all);

    integers = new Patch(instrumentation, Hook.BIG_INTEGER, integerHooks);
    decimals = new Patch(instrumentation, DecimalHook.MUTABLE, decimalHooks);
    integers.apply();
    try {
      decimals.apply();
      hasDecimals = true;
    } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
      Report.leftOut(decimalHooks, e);
    }
  }

  /** Lets every thread reach the hooks that pass. If it throws, all have been taken out. */
  void checkAndOpen() throws IOException, ReflectiveOperationException, UnmodifiableClassException {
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
    if (hasDecimals) {
      checkAndOpenDecimals();
    }
  }

  void undo() throws ClassNotFoundException, IOException, UnmodifiableClassException {
    integers.undo();
    decimals.undo();
  }

  private void checkAndOpenDecimals()
      throws ClassNotFoundException, IOException, UnmodifiableClassException {
    DecimalHooks.GATE.beginCheck();
    try {
      SelfCheck.decimals();
      DecimalHooks.GATE.endCheck(true);
    } catch (LinkageError | RuntimeException e) {
      DecimalHooks.GATE.endCheck(false);
      decimals.undo();
      Report.leftOut(DecimalHooks.all(), e);
    }
  }
}
