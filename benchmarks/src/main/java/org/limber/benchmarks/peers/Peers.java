package org.limber.benchmarks.peers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.limber.measure.Contender;

/** The native contenders, in the folder that the property {@code limber.peers} names. */
public final class Peers {
  private static final Path FOLDER = Path.of(System.getProperty("limber.peers", "peers"));

  static final Path GMP_LIBRARY = FOLDER.resolve("gmp/lib/libgmp.so.10");
  static final Path FLINT_LIBRARY = FOLDER.resolve("flint/lib/libflint.so");
  static final Path TOMMATH_LIBRARY =
      FOLDER.resolve("tommath/usr/lib/x86_64-linux-gnu/libtommath.so.1");
  static final Path IPPCP_LIBRARY = FOLDER.resolve("intel/lib/libippcp.so");
  static final Path OPENSSL_LIBRARY = FOLDER.resolve("openssl/lib/libcrypto.so.4");
  static final Path CRYPTO_MB_LIBRARY = FOLDER.resolve("intel/lib/libcrypto_mb.so");

  /** GMP's {@code mpz} functions. */
  public static final Contender GMP = peer("gmp", GMP_LIBRARY);

  /** FLINT's products. */
  public static final Contender FLINT = peer("flint", FLINT_LIBRARY);

  /** Intel's ippcp. */
  public static final Contender IPPCP = peer("ippcp", IPPCP_LIBRARY).upTo(16_384);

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

  /** Returns whether a contender is a peer that this JVM cannot call. */
  public static boolean isMissing(Contender contender) {
    return List.of(GMP, FLINT, IPPCP, OPENSSL, OPENSSL_CT, TOMMATH, CRYPTO_MB).contains(contender)
        && !contender.installed().getAsBoolean();
  }

  private static Contender peer(String name, Path library) {
    return new Contender(name, () -> isInstalled(library));
  }

  private static boolean isInstalled(Path library) {
    return Foreign.PRESENT && Files.exists(library);
  }
}
