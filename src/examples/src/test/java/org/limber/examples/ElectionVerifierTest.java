package org.limber.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.limber.Engine;

class ElectionVerifierTest {
  @Test
  void findsAChangeToAnyFieldAndRefusesAMalformedFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("ballots");
    new SampleElection().write(file, 9, 8);
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    for (int field = 0; field < 6; field++) {
      String[] fields = lines.get(field + 1).split(" ");
      fields[field] = new BigInteger(fields[field], 16).flipBit(7).toString(16);
      lines.set(field + 1, String.join(" ", fields));
    }
    assertEquals(List.of(1L, 2L, 3L, 4L, 5L, 6L, 8L), verify(Files.write(file, lines)));

    lines.set(9, "1 2 3");
    assertThrows(IllegalArgumentException.class, () -> verify(Files.write(file, lines)));
    assertThrows(IllegalArgumentException.class, () -> verify(Files.writeString(file, "17 b 2 5")));
    assertThrows(IllegalArgumentException.class, () -> verify(Files.writeString(file, "")));
  }

  private static List<Long> verify(Path file) throws IOException {
    try (Engine engine = Engine.local(2)) {
      return ElectionVerifier.forgedBallots(file, engine, checked -> {});
    }
  }
}
