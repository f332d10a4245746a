package org.limber.internal.tuning;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.limber.internal.jni.LibraryNatives;

/**
 * A native back end that runs on this CPU. The C core has the only list of them, so the library
 * must be loaded.
 *
 * @param number its place in that list
 * @param label the name that settings and messages use
 */
public record Backend(int number, String label) {
  /** Returns the names of the back ends that run here, fastest first. */
  public static List<String> runnable() {
    Set<String> labels = new LinkedHashSet<>();
    for (int number = 0; number < LibraryNatives.backendCount(); number++) {
      if (LibraryNatives.supports(number)) {
        labels.add(LibraryNatives.backendName(number));
      }
    }
    return List.copyOf(labels);
  }

  /** Returns the fastest back end that runs here. */
  public static Backend best() {
    return named(runnable().get(0));
  }

  /**
   * Returns the back end that a value of {@code limber.backend} names. Where several have that
   * name, it is the first that runs here.
   *
   * @throws BadSettingException if there is none, or it cannot run here
   */
  public static Backend named(String name) {
    Set<String> labels = new LinkedHashSet<>();
    String needs = null;
    for (int number = 0; number < LibraryNatives.backendCount(); number++) {
      String label = LibraryNatives.backendName(number);
      labels.add(label);
      if (label.equalsIgnoreCase(name)) {
        if (LibraryNatives.supports(number)) {
          return new Backend(number, label);
        }
        needs = LibraryNatives.backendNeeds(number);
      }
    }
    String fault =
        needs == null
            ? " is not one of the back ends for this kind of CPU: " + String.join(", ", labels)
            : " needs "
                + needs
                + ", which this CPU or operating system lacks; the best back end here is "
                + best().label;
    throw new BadSettingException("limber.backend=" + name + fault);
  }
}
