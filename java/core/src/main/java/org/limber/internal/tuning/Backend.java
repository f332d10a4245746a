package org.limber.internal.tuning;

import java.util.Locale;
import org.limber.internal.jni.LibraryNatives;

/** The native back ends, slowest first. */
public enum Backend {
  PORTABLE("a 64-bit CPU"),
  ADX("BMI2, ADX, AVX2 and FMA"),
  IFMA("AVX-512 with IFMA and VBMI2");

  private final String needs;

  Backend(String needs) {
    this.needs = needs;
  }

  /** Returns the name that settings and messages use. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the C core's number for this back end. */
  public int number() {
    int number = LibraryNatives.backendCount() - 1;
    while (number >= 0 && !LibraryNatives.backendName(number).equals(label())) {
      number--;
    }
    return number;
  }

  private boolean runsHere() {
    return number() >= 0 && LibraryNatives.supports(number());
  }

  /** Returns the fastest back end that can run here. The library must be loaded. */
  public static Backend best() {
    Backend[] all = values();
    int index = all.length - 1;
    while (!all[index].runsHere()) {
      index--;
    }
    return all[index];
  }

  /** Returns this back end if it can run here. The library must be loaded. */
  public Backend require() {
    if (!runsHere()) {
      throw new BadSettingException(
          "limber.backend="
              + label()
              + " needs "
              + needs
              + ", which this CPU or operating system lacks; the best back end here is "
              + best().label());
    }
    return this;
  }
}
