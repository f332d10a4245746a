package org.limber.internal.tuning;

import java.util.List;
import java.util.stream.IntStream;
import org.limber.internal.jni.LibraryNatives;

/** What native code finds in this CPU, counting only the registers that the system saves. */
public final class Cpu {
  /** In the order of the bits of the C core's {@code lm_cpu_feature}. */
  private static final List<String> NAMES =
      List.of("adx", "avx2", "avx512", "ifma", "clmul", "dit", "mcdt");

  private Cpu() {}

  /** Returns the names of the features present. Native code must have started. */
  public static List<String> features() {
    int present = LibraryNatives.cpuFeatures();
    return IntStream.range(0, NAMES.size())
        .filter(bit -> (present >> bit & 1) != 0)
        .mapToObj(NAMES::get)
        .toList();
  }
}
