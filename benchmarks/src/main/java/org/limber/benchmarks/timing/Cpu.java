package org.limber.benchmarks.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Names the processor. */
public final class Cpu {
  private static final Path INFO = Path.of("/proc/cpuinfo");

  private Cpu() {}

  /** Returns the name, with the family and model, which a virtual machine's name often hides. */
  public static String name() throws IOException {
    Map<String, String> fields = new HashMap<>();
    if (Files.exists(INFO)) {
      for (String line : Files.readAllLines(INFO)) {
        String[] field = line.split(":", 2);
        fields.putIfAbsent(field[0].strip(), field[field.length - 1].strip());
      }
    }
    return fields.containsKey("cpu family")
        ? "%s (family %s, model %s)"
            .formatted(fields.get("model name"), fields.get("cpu family"), fields.get("model"))
        : System.getProperty("os.arch");
  }
}
