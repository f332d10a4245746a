package org.limber.internal.tuning;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.limber.internal.jni.LibraryNatives;

/** An immutable table of thresholds, in the order of the C core's rows. */
public final class Thresholds {
  /** A threshold that no operand reaches. */
  public static final int NEVER = Integer.MAX_VALUE;

  /** In a file, the key that stands for every row that the file does not name. */
  private static final String ALL = "all";

  private static final int MAX_FILE_BYTES = 64 * 1024;

  private final List<Threshold> rows;

  private Thresholds(List<Threshold> rows) {
    this.rows = List.copyOf(rows);
  }

  /** Returns the measured table of a back end. The library must be loaded. */
  public static Thresholds shipped(Backend backend) {
    List<Threshold> rows = new ArrayList<>();
    for (int row = 0; row < LibraryNatives.thresholdCount(); row++) {
      rows.add(
          new Threshold(
              LibraryNatives.thresholdName(row),
              LibraryNatives.thresholdMinimum(row),
              LibraryNatives.thresholdShipped(row, backend.number())));
    }
    return new Thresholds(rows);
  }

  /** Returns every row. */
  public List<Threshold> rows() {
    return rows;
  }

  /**
   * Returns the value of a row.
   *
   * @throws IllegalArgumentException if there is no such row
   */
  public int get(String name) {
    return rows.get(indexOf(name)).value();
  }

  /**
   * Returns this table with one value changed.
   *
   * @throws IllegalArgumentException if there is no such row, or the value is below its minimum
   */
  public Thresholds with(String name, int value) {
    int index = indexOf(name);
    int minimum = rows.get(index).minimum();
    if (value < minimum) {
      throw new IllegalArgumentException(
          name + " = " + value + " is below the minimum of " + minimum);
    }
    List<Threshold> changed = new ArrayList<>(rows);
    changed.set(index, new Threshold(name, minimum, value));
    return new Thresholds(changed);
  }

  /** Returns this table with the entries of a properties file. */
  public Thresholds withFile(Path file) {
    try {
      Map<String, String> entries = read(file);
      String all = entries.remove(ALL);
      Thresholds table = this;
      if (all != null) {
        for (Threshold row : rows) {
          table = table.withEntry(row.name(), all);
        }
      }
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        table = table.withEntry(entry.getKey(), entry.getValue());
      }
      return table;
    } catch (IOException e) {
      throw new BadSettingException("limber.thresholds: cannot read " + file + ": " + e);
    } catch (IllegalArgumentException e) {
      throw new BadSettingException("limber.thresholds: in " + file + ", " + e.getMessage());
    }
  }

  /** Returns the values that the C core reads. */
  public int[] nativeValues() {
    int[] values = new int[rows.size()];
    for (int row = 0; row < values.length; row++) {
      values[row] = rows.get(row).value();
    }
    return values;
  }

  private Thresholds withEntry(String name, String value) {
    Threshold row = rows.get(indexOf(name));
    try {
      return with(
          name,
          switch (value) {
            case "minimum" -> row.minimum();
            case "never" -> NEVER;
            default -> Integer.parseInt(value);
          });
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          name + " = " + value + " is not 'minimum', 'never' or a whole number up to " + NEVER, e);
    }
  }

  private int indexOf(String name) {
    List<String> names = new ArrayList<>();
    for (Threshold row : rows) {
      if (row.name().equals(name)) {
        return names.size();
      }
      names.add(row.name());
    }
    throw new IllegalArgumentException(
        "'" + name + "' is no threshold; the names are " + String.join(", ", names));
  }

  private static Map<String, String> read(Path file) throws IOException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_FILE_BYTES + 1);
    }
    if (bytes.length > MAX_FILE_BYTES) {
      throw new IllegalArgumentException("there are more than " + MAX_FILE_BYTES + " bytes");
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
