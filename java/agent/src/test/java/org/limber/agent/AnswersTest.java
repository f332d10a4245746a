package org.limber.agent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.limber.testing.Operands;

class AnswersTest {
  @TempDir Path folder;

  @Test
  void changesNoValueExceptionOrDrawFromRandom() throws Exception {
    String seed = "-Dlimber.seed=" + Operands.SEED;
    String expected = new Launch(Transcript.class).option(seed).run();
    Launch hooked = new Launch(Transcript.class).option(seed).agent().reportIn(folder);
    // By default the JVM does not verify the JDK's classes, even if an agent has changed them.
    hooked.option("-XX:+UnlockDiagnosticVMOptions", "-XX:+BytecodeVerificationLocal");
    assertIterableEquals(expected.lines().toList(), hooked.run().lines().toList());
    Map<String, Long> counts = hooked.counts();
    assertTrue(
        counts
            .keySet()
            .containsAll(
                Set.of(
                    "modPow",
                    "parse",
                    "passesLucasLehmer",
                    "decimalDivide",
                    "decimalDivideByLong")));
    assertFalse(counts.containsValue(0L), counts::toString);
  }

  @Test
  void leavesSmallOperandsToTheJdk() throws Exception {
    Launch launch = new Launch(Programs.SmallOperands.class).agent().reportIn(folder);
    assertEquals(Programs.RIGHT, launch.run());
    assertEquals(Set.of(0L), Set.copyOf(launch.counts().values()));
  }
}
