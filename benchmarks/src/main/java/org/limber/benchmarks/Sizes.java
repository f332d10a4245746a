package org.limber.benchmarks;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** One item of {@code --bits}: an exact size, or a range that picks among the declared sizes. */
record Sizes(int least, int most) {
  private static final int SMALLEST = 2;
  private static final int LARGEST = 999_999_999;
  private static final Pattern SYNTAX = Pattern.compile("(\\d{0,9})(\\.\\.(\\d{0,9}))?");

  /** Parses {@code 2048}, {@code 1024..4096}, {@code 1024..} or {@code ..4096}. */
  static Sizes parse(String text) {
    Matcher parts = SYNTAX.matcher(text.strip());
    if (!text.isBlank() && parts.matches()) {
      int least = number(parts.group(1), SMALLEST);
      int most = parts.group(2) == null ? least : number(parts.group(3), LARGEST);
      if (SMALLEST <= least && least <= most) {
        return new Sizes(least, most);
      }
    }
    throw new TypeConversionException(
        "'" + text + "' is neither a size from 2 to 999999999 nor a range such as 1024..4096");
  }

  List<Integer> pick(List<Integer> declared) {
    return least == most
        ? List.of(least)
        : declared.stream().filter(bits -> least <= bits && bits <= most).toList();
  }

  private static int number(String digits, int otherwise) {
    return digits.isEmpty() ? otherwise : Integer.parseInt(digits);
  }
}
