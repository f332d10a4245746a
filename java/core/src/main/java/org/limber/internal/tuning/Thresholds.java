package org.limber.internal.tuning;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.limber.internal.jni.LibraryNatives;

/** An immutable table of thresholds, in the order of the C core's rows. */
public final class Thresholds {
  /** A threshold that no operand reaches. */
  public static final int NEVER = Integer.MAX_VALUE;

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
    return row(name).value();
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

  /**
   * Returns this table with the entries of a properties file.
   *
   * @throws BadSettingException if the file cannot be read, or has a bad entry
   */
  public Thresholds withFile(Path file) {
    return ThresholdsFile.apply(file, this);
  }

  /** Returns the values that the C core reads. */
  public int[] nativeValues() {
    int[] values = new int[rows.size()];
    for (int row = 0; row < values.length; row++) {
      values[row] = rows.get(row).value();
    }
    return values;
  }

  Threshold row(String name) {
    return rows.get(indexOf(name));
  }

  private int indexOf(String name) {
    for (int index = 0; index < rows.size(); index++) {
      if (rows.get(index).name().equals(name)) {
        return index;
      }
    }
    List<String> names = rows.stream().map(Threshold::name).toList();
    throw new IllegalArgumentException(
        "'" + name + "' is no threshold; the names are " + String.join(", ", names));
  }
}
