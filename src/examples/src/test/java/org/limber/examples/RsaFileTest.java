package org.limber.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.provider.LimberProvider;

class RsaFileTest {
  private static final int HEAD = 9 + 512;
  private static final int SEALED_SEGMENT = Envelope.SEGMENT + Envelope.TAG;

  @TempDir static Path keys;
  @TempDir Path folder;

  @BeforeAll
  static void makeKeys() throws Exception {
    RsaFile.run("keygen", keys + "/private", keys + "/public");
  }

  private byte[] seal(int length) throws Exception {
    byte[] message = new byte[length];
    new Random(length).nextBytes(message);
    Files.write(folder.resolve("plain"), message);
    RsaFile.run("encrypt", keys + "/public", folder + "/plain", folder + "/sealed");
    return Files.readAllBytes(folder.resolve("sealed"));
  }

  private void open(Path key) throws Exception {
    RsaFile.run("decrypt", key.toString(), folder + "/sealed", folder + "/opened");
  }

  private void assertRefused(Path key, byte[] sealed, String error) throws Exception {
    Files.write(folder.resolve("sealed"), sealed);
    String message = assertThrows(IOException.class, () -> open(key)).getMessage();
    assertTrue(message.contains(error), message);
    assertEquals(Set.of("plain", "sealed"), Set.of(folder.toFile().list()));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 128, 446, 447, 65_535, 65_536, 65_537, 200_000})
  void anyLengthComesBack(int length) throws Exception {
    int segments = length <= 446 ? 0 : length + (length / Envelope.SEGMENT + 1) * Envelope.TAG;
    assertEquals(HEAD + segments, seal(length).length);
    open(keys.resolve("private"));
    assertEquals(-1, Files.mismatch(folder.resolve("plain"), folder.resolve("opened")));
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 2 * Envelope.SEGMENT + 100})
  void aChangedCutOrLongerFileLeavesNoOutput(int length) throws Exception {
    byte[] sealed = seal(length);
    for (int at :
        new int[] {
          0, 9, HEAD - 1, HEAD, HEAD + SEALED_SEGMENT, HEAD + 2 * SEALED_SEGMENT, sealed.length - 1
        }) {
      if (at < sealed.length) {
        byte[] changed = sealed.clone();
        changed[at] ^= 1;
        assertRefused(keys.resolve("private"), changed, "damaged");
        assertRefused(keys.resolve("private"), Arrays.copyOf(sealed, at), "damaged");
      }
    }
    assertRefused(keys.resolve("private"), Arrays.copyOf(sealed, sealed.length + 1), "damaged");
  }

  @Test
  void swappedSegmentsAreAnError() throws Exception {
    byte[] sealed = seal(2 * Envelope.SEGMENT);
    byte[] swapped = sealed.clone();
    System.arraycopy(sealed, HEAD, swapped, HEAD + SEALED_SEGMENT, SEALED_SEGMENT);
    System.arraycopy(sealed, HEAD + SEALED_SEGMENT, swapped, HEAD, SEALED_SEGMENT);
    assertRefused(keys.resolve("private"), swapped, "segment 0");
  }

  @Test
  void aWrongKeyLeavesNoOutput() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA", new LimberProvider());
    generator.initialize(2048);
    Path other =
        Files.write(keys.resolve("other"), generator.generateKeyPair().getPrivate().getEncoded());
    assertRefused(other, seal(1000), "The key is wrong");
  }

  @Test
  void nothingIsOverwritten() throws Exception {
    seal(10);
    Files.writeString(folder.resolve("opened"), "mine");
    assertThrows(IOException.class, () -> open(keys.resolve("private")));
    assertEquals("mine", Files.readString(folder.resolve("opened")));
  }
}
