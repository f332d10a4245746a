package org.limber.internal.load;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.limber.internal.tuning.Backend;
import org.limber.internal.tuning.BadSettingException;

/** Reads the {@code limber.*} system properties. A blank one counts as not set. */
final class Settings {
  private Settings() {}

  static NativeMode mode() {
    try {
      return NativeMode.requested();
    } catch (IllegalArgumentException e) {
      throw new BadSettingException(String.valueOf(e.getMessage()));
    }
  }

  /** The library must be loaded. */
  static Backend backend() {
    String name = System.getProperty("limber.backend", "").strip();
    return name.isEmpty() ? Backend.best() : Backend.named(name);
  }

  static @Nullable Path path(String property) {
    String value = System.getProperty(property, "");
    try {
      return value.isBlank() ? null : Path.of(value).toAbsolutePath();
    } catch (InvalidPathException e) {
      throw new BadSettingException(property + " is not a path: " + e.getMessage());
    }
  }
}
