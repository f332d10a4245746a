package org.limber.benchmarks.suites;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.limber.measure.Workload;

class SuitesTest {
  @Test
  void namesAreUnique() {
    List<String> names =
        Stream.concat(Suites.names().stream(), Suites.all().stream().map(Workload::name)).toList();
    assertEquals(names.stream().distinct().toList(), names);
  }

  @ParameterizedTest
  @CsvSource({
    "modPow, ifma, 521, 1.00 gmp 1.50 gmp",
    "modPow, ifma, 767, 1.00 gmp",
    "modPow, ifma, 768, 1.00 gmp 2.10 ippcp",
    "modPow, ifma, 1023, 1.00 gmp 2.10 ippcp",
    "modPow, ifma, 1024, 2.00 gmp 3.00 ippcp 2.10 ippcp",
    "modPow, ifma, 2047, 2.00 gmp 2.10 ippcp",
    "modPow, ifma, 2048, 3.00 ippcp 2.10 ippcp 3.00 gmp",
    "modPow, ifma, 8192, 2.10 ippcp 3.00 gmp",
    "modPow, ifma, 8193, 1.50 gmp",
    "modPow, avx512, 2048, 1.40 adx",
    "modPow, adx, 255, ''",
    "modPow, adx, 256, 0.90 gmp 1.00 jdk",
    "modPow, portable, 2048, ''",
    "modPow-e65537, ifma, 2047, ''",
    "modPow-e65537, ifma, 9000, 2.00 gmp",
    "modPow-e3, adx, 256, 1.00 jdk",
    "modPow-even, ifma, 4096, 1.50 gmp",
    "multiply, ifma, 10000000, 2.00 jdk 2.00 gmp 2.00 flint",
    "multiply-growth, ifma, 100000000, 0.67 ten-tenths",
    "parallelMultiply, adx, 10000000, 1.60 one-thread",
  })
  void floorsChangeAtTheStatedSizes(String workload, String backend, int bits, String expected) {
    assertEquals(
        expected,
        Suites.workload(workload).floors(backend, bits).stream()
            .filter(floor -> floor.slackNanos() == 0)
            .map(
                floor ->
                    String.format(Locale.ROOT, "%.2f %s", floor.ratio(), floor.rivals().get(0)))
            .collect(joining(" ")));
  }
}
