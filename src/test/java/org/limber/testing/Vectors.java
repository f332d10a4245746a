package org.limber.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Published known answers, in the folder that {@code -Dlimber.vectors} names. */
public final class Vectors {
  private Vectors() {}

  /** Returns the text of a file. It skips the test if no folder is named. */
  public static String text(String file) throws IOException {
    String folder = System.getProperty("limber.vectors");
    assumeTrue(folder != null, "-Dlimber.vectors names no folder of known answers");
    return Files.readString(Path.of(folder, file));
  }

  /** Returns the cases that have this key, from one of BoringSSL's files of hexadecimal numbers. */
  public static List<Map<String, BigInteger>> boringSsl(String file, String key)
      throws IOException {
    List<Map<String, BigInteger>> cases = new ArrayList<>();
    for (String block : text("boringssl/" + file).split("\\R\\s*\\R")) {
      Map<String, BigInteger> values = new HashMap<>();
      block
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split("="))
          .forEach(pair -> values.put(pair[0].strip(), new BigInteger(pair[1].strip(), 16)));
      if (values.containsKey(key)) {
        cases.add(values);
      }
    }
    assertFalse(cases.isEmpty(), file + " has no " + key);
    return cases;
  }
}
