package org.limber.cli.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Checks arguments before a long measurement, so that a bad one cannot waste it. */
public final class Arguments {
  private static final int MOST_MILLIS = 60_000;

  private Arguments() {}

  /** Returns a race for the value of {@code --time}. */
  public static Race race(CommandLine command, int millis) {
    if (millis < 1 || millis > MOST_MILLIS) {
      throw new ParameterException(
          command, "--time must be from 1 to " + MOST_MILLIS + ", not " + millis);
    }
    return new Race(Duration.ofMillis(millis));
  }

  /** Checks that a file could be written, without touching it. */
  public static void checkWritable(CommandLine command, @Nullable Path file) {
    if (file == null) {
      return;
    }
    Path folder = file.toAbsolutePath().getParent();
    String fault =
        Files.isDirectory(file) || folder == null
            ? "it is a folder"
            : !Files.isDirectory(folder)
                ? "its folder does not exist"
                : !Files.isWritable(Files.exists(file) ? file : folder)
                    ? "permission is denied"
                    : null;
    if (fault != null) {
      throw new ParameterException(command, "Cannot write " + file + ": " + fault);
    }
  }

  /** Writes a file, or fails with a message that names it. */
  public static void write(Path file, byte[] content) throws IOException {
    try {
      Files.write(file, content);
    } catch (IOException e) {
      throw new IOException("Cannot write " + file + ": " + e, e);
    }
  }
}
