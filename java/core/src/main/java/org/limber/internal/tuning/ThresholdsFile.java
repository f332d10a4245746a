package org.limber.internal.tuning;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** The properties file that {@code limber.thresholds} names. */
final class ThresholdsFile {
  /** The key that stands for every row that the file does not name. */
  private static final String ALL = "all";

  private static final int MAX_BYTES = 64 * 1024;

  private ThresholdsFile() {}

  /** See {@link Thresholds#withFile}. */
  static Thresholds apply(Path file, Thresholds defaults) {
    try {
      Map<String, String> entries = read(file);
      String all = entries.remove(ALL);
      Thresholds table = defaults;
      if (all != null) {
        for (Threshold row : defaults.rows()) {
          table = withEntry(table, row.name(), all);
        }
      }
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        table = withEntry(table, entry.getKey(), entry.getValue());
      }
      return table;
    } catch (IOException e) {
      throw new BadSettingException("limber.thresholds: cannot read " + file + ": " + e);
    } catch (IllegalArgumentException e) {
      throw new BadSettingException("limber.thresholds: in " + file + ", " + e.getMessage());
    }
  }

  private static Thresholds withEntry(Thresholds table, String name, String value) {
    Threshold row = table.row(name);
    try {
      return table.with(
          name,
          switch (value) {
            case "minimum" -> row.minimum();
            case "never" -> Thresholds.NEVER;
            default -> Integer.parseInt(value);
          });
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          name
              + " = "
              + value
              + " is not 'minimum', 'never' or a whole number up to "
              + Thresholds.NEVER,
          e);
    }
  }

  private static Map<String, String> read(Path file) throws IOException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    }
    if (bytes.length > MAX_BYTES) {
      throw new IllegalArgumentException("there are more than " + MAX_BYTES + " bytes");
    }
    // Some editors begin a file with a byte order mark, and pasted text has no-break spaces.
    String text =
        new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "").replace('\u00A0', ' ');
    if (text.indexOf(0) >= 0) {
      throw new IllegalArgumentException("there are zero bytes, as in UTF-16; save it as UTF-8");
    }
    Properties properties = new Properties();
    properties.load(new StringReader(text.toLowerCase(Locale.ROOT)));
    Map<String, String> entries = new TreeMap<>();
    for (String name : properties.stringPropertyNames()) {
      entries.put(name, properties.getProperty(name).strip());
    }
    return entries;
  }
}
