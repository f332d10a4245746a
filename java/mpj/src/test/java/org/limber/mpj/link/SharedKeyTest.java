package org.limber.mpj.link;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.limber.mpj.Fixtures.assertMentions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedKeyTest {
  private static final String HEX =
      "fbff9c01d2e3f405162738495a6b7c8d9eafb0c1d2e3f4051627384950fffe00";
  private static final byte[] RAW = HexFormat.of().parseHex(HEX);

  @TempDir Path folder;

  @Test
  void oneKeyHoweverItWasSaved() throws IOException {
    String expected = fingerprint(HEX.getBytes(UTF_8));
    for (String text :
        List.of(
            HEX + "\n",
            HEX + "\r\n",
            HEX + "\r",
            "\n\n \t" + HEX + "  \n\n",
            HEX.toUpperCase(Locale.ROOT),
            HEX.substring(0, 60) + "\r\n" + HEX.substring(60),
            Base64.getEncoder().encodeToString(RAW) + "\n",
            Base64.getUrlEncoder().withoutPadding().encodeToString(RAW))) {
      assertEquals(expected, fingerprint(text.getBytes(UTF_8)), text);
      for (var charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        assertEquals(expected, fingerprint(("\uFEFF" + text).getBytes(charset)), charset + text);
      }
    }
    assertNotEquals(expected, fingerprint(HEX.replace("00", "01").getBytes(UTF_8)));
  }

  @Test
  void whatIsNoKeyIsRefusedWithItsCauseAndNotQuoted() {
    Map.of(
            "",
            "it holds 0 bytes",
            HEX.substring(0, 32),
            "it holds 16 bytes",
            HEX.substring(1),
            "whole bytes in hex or Base64",
            "password",
            "it holds 6 bytes",
            "correct horse battery staple and then several more words",
            "hex or Base64",
            "# the cluster's key\n" + HEX,
            "hex or Base64",
            "-----BEGIN PRIVATE KEY-----\n" + HEX,
            "hex or Base64",
            HEX.repeat(1_000),
            "longer than")
        .forEach(
            (text, cause) -> {
              IOException thrown =
                  assertThrows(IOException.class, () -> fingerprint(text.getBytes(UTF_8)));
              assertMentions(cause, thrown);
              assertMentions("openssl rand -hex 32", thrown);
              assertFalse(thrown.getMessage().contains(HEX.substring(4, 12)));
            });
    assertMentions("hex or Base64", assertThrows(IOException.class, () -> fingerprint(RAW)));
    assertMentions(
        "does not exist",
        assertThrows(IOException.class, () -> SharedKey.read(folder.resolve("none"))));
    assertMentions("directory", assertThrows(IOException.class, () -> SharedKey.read(folder)));
  }

  private String fingerprint(byte[] content) throws IOException {
    return HexFormat.of()
        .formatHex(
            SharedKey.read(Files.write(folder.resolve("key"), content))
                .derive("test", new byte[0]));
  }
}
