package org.limber.cli.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
  @Test
  void stopsWhenResultsDiffer() {
    List<Contender> contenders =
        List.of(
            new Contender("a", Operands::a),
            new Contender("same", Operands::a),
            new Contender("b", Operands::b));
    Race race = new Race(Duration.ofMillis(1));
    Exception e =
        assertThrows(IllegalStateException.class, () -> race.run(Shape.PAIR, 100, contenders));
    assertEquals("a and b disagree at 100 bits", e.getMessage());
  }
}
