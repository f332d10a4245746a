package org.limber.examples;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.limber.Limber;
import org.limber.provider.LimberProvider;

/** RSA-4096 on a file of any length, through Limber's provider. {@link Envelope} is the format. */
public final class RsaFile {
  private static final String USAGE =
      """
      Usage: RsaFile [FILE]                          time a round trip beside the JDK
             RsaFile keygen PRIVATE_KEY PUBLIC_KEY
             RsaFile encrypt PUBLIC_KEY FROM TO
             RsaFile decrypt PRIVATE_KEY FROM TO""";

  private static final int ROUNDS = 5;
  private static final Provider LIMBER = new LimberProvider();

  /** Writes the contents of a file. */
  interface Contents {
    void writeTo(OutputStream out) throws IOException, GeneralSecurityException;
  }

  private RsaFile() {}

  public static void main(String[] args) {
    try {
      run(args);
    } catch (IOException | GeneralSecurityException e) {
      System.err.println(describe(e));
      System.exit(1);
    }
  }

  static void run(String... args) throws IOException, GeneralSecurityException {
    if (!Limber.status().isNative()) {
      throw new IOException(
          "The provider needs native code, but Limber runs on " + Limber.status());
    }
    List<Path> paths = Arrays.stream(args).map(Path::of).toList();
    switch (args.length < 2 ? "compare" : args[0] + " " + (args.length - 1)) {
      case "compare" -> compare(paths);
      case "keygen 2" -> keygen(paths.get(1), paths.get(2));
      case "encrypt 3" ->
          encrypt(
              LIMBER,
              keys().generatePublic(new X509EncodedKeySpec(keyBytes(paths.get(1)))),
              paths.get(2),
              paths.get(3));
      case "decrypt 3" ->
          decrypt(
              LIMBER,
              keys().generatePrivate(new PKCS8EncodedKeySpec(keyBytes(paths.get(1)))),
              paths.get(2),
              paths.get(3));
      default -> throw new IOException(USAGE);
    }
  }

  private static String describe(Exception e) {
    if (e instanceof NoSuchFileException || e instanceof FileAlreadyExistsException) {
      return e.getMessage()
          + (e instanceof NoSuchFileException ? " does not exist" : " exists already");
    }
    if (e instanceof InvalidKeySpecException) {
      return "The key file is not keygen's public key (to encrypt) or its private key (to decrypt)";
    }
    return e instanceof FileSystemException ? e.toString() : String.valueOf(e.getMessage());
  }

  private static KeyFactory keys() throws GeneralSecurityException {
    return KeyFactory.getInstance("RSA");
  }

  private static byte[] keyBytes(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(1 << 16);
    }
  }

  private static KeyPair newKeys(Provider provider) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA", provider);
    generator.initialize(4096);
    return generator.generateKeyPair();
  }

  private static void keygen(Path secret, Path open) throws IOException, GeneralSecurityException {
    KeyPair pair = newKeys(LIMBER);
    create(
        secret,
        out -> {
          out.write(pair.getPrivate().getEncoded());
          create(open, other -> other.write(pair.getPublic().getEncoded()));
        });
  }

  static void encrypt(Provider provider, PublicKey key, Path from, Path to)
      throws IOException, GeneralSecurityException {
    try (InputStream in = Files.newInputStream(from)) {
      create(to, out -> new Envelope(provider).seal(key, in, out));
    }
  }

  static void decrypt(Provider provider, PrivateKey key, Path from, Path to)
      throws IOException, GeneralSecurityException {
    try (InputStream in = Files.newInputStream(from)) {
      create(to, out -> new Envelope(provider).open(key, in, out));
    }
  }

  /** Makes a new file that only its owner can read. It appears whole or not at all. */
  private static void create(Path file, Contents contents)
      throws IOException, GeneralSecurityException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(file.toString());
    }
    Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), ".rsa-file", null);
    draft.toFile().deleteOnExit();
    try {
      try (OutputStream out = Files.newOutputStream(draft)) {
        contents.writeTo(out);
      }
      Files.move(draft, file);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void compare(List<Path> given) throws IOException, GeneralSecurityException {
    if (!given.stream().allMatch(Files::isRegularFile)) {
      throw new IOException(given.get(0) + " is not a file\n" + USAGE);
    }
    System.out.println("Limber: " + Limber.status());
    List<Path> files = new ArrayList<>(given);
    Path folder = Files.createTempDirectory("rsa-file");
    folder.toFile().deleteOnExit();
    for (int length : given.isEmpty() ? new int[] {0, 128, 1_000_000} : new int[0]) {
      byte[] message = new byte[length];
      new Random().nextBytes(message);
      Path sample = Files.write(folder.resolve("sample" + length), message);
      sample.toFile().deleteOnExit();
      files.add(sample);
    }

    long start = System.nanoTime();
    KeyPair pair = newKeys(LIMBER);
    long middle = System.nanoTime();
    newKeys(Security.getProvider("SunRsaSign"));
    print("one 4,096-bit key (luck varies)", middle - start, System.nanoTime() - middle);
    for (Path file : files) {
      compare(pair, file, folder.resolve("sealed"), folder.resolve("opened"));
    }
  }

  /** Each provider opens what the other sealed. Prints the best times of rounds taken in turns. */
  private static void compare(KeyPair pair, Path file, Path sealed, Path opened)
      throws IOException, GeneralSecurityException {
    Provider[] providers = {LIMBER, Security.getProvider("SunJCE")};
    long[] sealing = {Long.MAX_VALUE, Long.MAX_VALUE};
    long[] opening = sealing.clone();
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
      int from = turn % 2;
      try {
        long start = System.nanoTime();
        encrypt(providers[from], pair.getPublic(), file, sealed);
        long middle = System.nanoTime();
        decrypt(providers[1 - from], pair.getPrivate(), sealed, opened);
        opening[1 - from] = Math.min(opening[1 - from], System.nanoTime() - middle);
        sealing[from] = Math.min(sealing[from], middle - start);
        if (Files.mismatch(file, opened) >= 0) {
          throw new IllegalStateException("Decryption did not give " + file + " back");
        }
      } finally {
        Files.deleteIfExists(sealed);
        Files.deleteIfExists(opened);
      }
    }
    print("encrypt %,d bytes".formatted(Files.size(file)), sealing[0], sealing[1]);
    print("decrypt %,d bytes".formatted(Files.size(file)), opening[0], opening[1]);
  }

  private static void print(String work, long limber, long jdk) {
    System.out.printf(
        "%-32s Limber %8.2f ms   JDK %8.2f ms   %4.1fx%n",
        work, limber / 1e6, jdk / 1e6, (double) jdk / limber);
  }
}
