package org.limber.benchmarks.leaks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.limber.benchmarks.leaks.Subject.Experiment;
import org.limber.measure.Draw;

class DudectTest {
  @ParameterizedTest
  @CsvSource({"0, false", "20, true", "-20, true"})
  void aSmallDifferenceShowsThroughDriftAndOutliers(int difference, boolean leaks) {
    Random random = new Random(1);
    Dudect test = new Dudect(null, random);
    for (int batch = 0; batch < 300; batch++) {
      boolean[] fixed = new boolean[64];
      long[] nanos = new long[64];
      int drift = random.nextInt(50_000);
      for (int i = 0; i < nanos.length; i++) {
        fixed[i] = random.nextBoolean();
        int outlier = random.nextInt(30) == 0 ? 4_000_000 : 0;
        nanos[i] = 100_000 + drift + outlier + random.nextInt(100) + (fixed[i] ? difference : 0);
      }
      test.record(fixed, nanos);
    }
    assertEquals(leaks, test.outcome().t() > Dudect.LIMIT, test.outcome().toString());
  }

  static Stream<Subject> subjects() {
    return Subjects.all().stream();
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void everySubjectUsesItsSecret(Subject subject) {
    Experiment experiment = subject.setUp().apply(new Draw(1024, new Random(2)));
    assertFalse(
        Objects.deepEquals(
            experiment.prepare().apply(experiment.fixed()).answer(),
            experiment.prepare().apply(experiment.random().get()).answer()));
  }
}
