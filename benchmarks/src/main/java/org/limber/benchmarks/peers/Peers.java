package org.limber.benchmarks.peers;

import java.nio.file.Files;
import java.nio.file.Path;
import org.limber.benchmarks.workload.Contender;

/** The native contenders, in the folder that the property {@code limber.peers} names. */
public final class Peers {
  private static final Path FOLDER = Path.of(System.getProperty("limber.peers", "peers"));
  private static final Path DEBIAN = FOLDER.resolve("debian/usr/lib/x86_64-linux-gnu");

  static final Path GMP_LIBRARY = DEBIAN.resolve("libgmp.so.10");
  static final Path TOMMATH_LIBRARY = DEBIAN.resolve("libtommath.so.1");
  static final Path OPENSSL_LIBRARY = FOLDER.resolve("openssl/lib/libcrypto.so.4");
  static final Path CRYPTO_MB_LIBRARY = FOLDER.resolve("intel/lib/libcrypto_mb.so");

  /** GMP's {@code mpz} functions. */
  public static final Contender GMP = peer("gmp", GMP_LIBRARY);

  /** OpenSSL's {@code BN} functions. */
  public static final Contender OPENSSL = peer("openssl", OPENSSL_LIBRARY);

  /** OpenSSL's constant-time exponentiation, which at many sizes is the faster of its two. */
  public static final Contender OPENSSL_CT = peer("openssl-ct", OPENSSL_LIBRARY);

  /** LibTomMath. */
  public static final Contender TOMMATH = peer("tommath", TOMMATH_LIBRARY);

  /** Intel's crypto_mb, on a CPU that it can use. */
  public static final Contender CRYPTO_MB =
      new Contender("crypto_mb", () -> isInstalled(CRYPTO_MB_LIBRARY) && CryptoMb.runsOnThisCpu());

  private Peers() {}

  private static Contender peer(String name, Path library) {
    return new Contender(name, () -> isInstalled(library));
  }

  private static boolean isInstalled(Path library) {
    return Foreign.PRESENT && Files.exists(library);
  }
}
