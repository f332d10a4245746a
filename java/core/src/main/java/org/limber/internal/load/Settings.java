package org.limber.internal.load;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.limber.internal.tuning.Backend;
import org.limber.internal.tuning.BadSettingException;

/** Reads the {@code limber.*} system properties. A blank one counts as not set. */
public final class Settings {
  private Settings() {}

  static NativeMode mode() {
    try {
      return NativeMode.requested();
    } catch (IllegalArgumentException e) {
      throw new BadSettingException(String.valueOf(e.getMessage()));
    }
  }

  public static @Nullable Backend backend() {
    return choice("limber.backend", Backend.values());
  }

  static @Nullable Path path(String property) {
    String value = System.getProperty(property, "");
    try {
      return value.isBlank() ? null : Path.of(value).toAbsolutePath();
    } catch (InvalidPathException e) {
      throw new BadSettingException(property + " is not a path: " + e.getMessage());
    }
  }

  private static <E extends Enum<E>> @Nullable E choice(String property, E[] choices) {
    String value = System.getProperty(property, "").strip();
    if (value.isEmpty()) {
      return null;
    }
    String[] names = new String[choices.length];
    for (int i = 0; i < choices.length; i++) {
      names[i] = choices[i].name().toLowerCase(Locale.ROOT);
      if (names[i].equalsIgnoreCase(value)) {
        return choices[i];
      }
    }
    throw new BadSettingException(
        property + "=" + value + " is not one of " + String.join(", ", names));
  }
}
