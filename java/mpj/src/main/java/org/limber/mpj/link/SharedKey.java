package org.limber.mpj.link;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The secret that a coordinator and its workers all hold. */
public final class SharedKey {
  static final int BYTES = 32;

  private static final String MAC = "HmacSHA256";
  private static final int LONGEST_FILE = 16_384;

  /** A byte-order mark, and the other half of each character if the file is UTF-16. */
  private static final Pattern ENCODING =
      Pattern.compile("^(\\xEF\\xBB\\xBF|\\xFF\\xFE|\\xFE\\xFF)|\\x00");

  private static final Pattern HEX = Pattern.compile("\\p{XDigit}*");
  private static final SecureRandom RANDOM = new SecureRandom();

  private final SecretKeySpec secret;

  private SharedKey(byte[] secret) {
    this.secret = new SecretKeySpec(secret, MAC);
  }

  /** Returns a new key. */
  public static SharedKey random() {
    return new SharedKey(randomBytes());
  }

  /** Returns a key that is no secret, for ranks that are threads of one JVM. */
  static SharedKey withinOneJvm() {
    return new SharedKey(new byte[BYTES]);
  }

  /**
   * Reads at least 32 bytes written as hex or Base64, on one line or several. Other text is
   * refused, since whoever records a handshake could test guesses against a password.
   */
  public static SharedKey read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new SharedKey(parse(in.readNBytes(LONGEST_FILE + 1)));
    } catch (IOException e) {
      String fault =
          e instanceof NoSuchFileException
              ? "it does not exist"
              : e instanceof AccessDeniedException ? "this user may not read it" : e.getMessage();
      throw new IOException(
          "Cannot use the key file "
              + file
              + ": "
              + fault
              + ". Make one with `openssl rand -hex 32`, and copy it to every machine");
    }
  }

  /** Reads what {@link #writeTo} wrote. */
  public static SharedKey readFrom(InputStream pipe) throws IOException {
    byte[] secret = pipe.readNBytes(BYTES);
    if (secret.length < BYTES) {
      throw new IOException("The coordinator sent no key");
    }
    return new SharedKey(secret);
  }

  /** Hands a key from {@link #random} to a child process. */
  public void writeTo(OutputStream pipe) throws IOException {
    pipe.write(secret.getEncoded());
    pipe.flush();
  }

  static byte[] randomBytes() {
    byte[] bytes = new byte[BYTES];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  /** Returns 32 bytes that only a holder of the key can compute, and that show nothing of it. */
  byte[] derive(String purpose, byte[] transcript) {
    try {
      Mac mac = Mac.getInstance(MAC);
      mac.init(secret);
      mac.update((purpose + "\0").getBytes(StandardCharsets.US_ASCII));
      return mac.doFinal(transcript);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This JVM lacks " + MAC, e);
    }
  }

  /** The messages quote nothing from the file. */
  private static byte[] parse(byte[] content) throws IOException {
    if (content.length > LONGEST_FILE) {
      throw new IOException("it is longer than " + LONGEST_FILE + " bytes");
    }
    String plain =
        ENCODING.matcher(new String(content, StandardCharsets.ISO_8859_1)).replaceAll("");
    String text = String.join("", plain.lines().map(String::strip).toList());
    byte[] secret;
    try {
      secret =
          HEX.matcher(text).matches()
              ? HexFormat.of().parseHex(text)
              : Base64.getDecoder().decode(text.replace('-', '+').replace('_', '/'));
    } catch (IllegalArgumentException e) {
      throw new IOException("it holds something other than whole bytes in hex or Base64");
    }
    if (secret.length < BYTES) {
      throw new IOException("it holds " + secret.length + " bytes, and a key needs " + BYTES);
    }
    return secret;
  }
}
