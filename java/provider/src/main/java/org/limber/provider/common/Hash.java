package org.limber.provider.common;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The digests that signatures use, with their names and object identifiers. */
public enum Hash {
  /** The caller has hashed the message already. */
  NONE("NONE", 0, "", "", "RawDSA"),
  SHA1(
      "SHA-1",
      20,
      "1.3.14.3.2.26",
      "1.2.840.113549.1.1.5 1.3.14.3.2.29",
      "1.2.840.10040.4.3 1.3.14.3.2.13 1.3.14.3.2.27 DSA DSS SHA/DSA SHA-1/DSA SHA1/DSA SHAwithDSA DSAWithSHA1"),
  SHA224(
      "SHA-224", 28, "2.16.840.1.101.3.4.2.4", "1.2.840.113549.1.1.14", "2.16.840.1.101.3.4.3.1"),
  SHA256(
      "SHA-256", 32, "2.16.840.1.101.3.4.2.1", "1.2.840.113549.1.1.11", "2.16.840.1.101.3.4.3.2"),
  SHA384(
      "SHA-384", 48, "2.16.840.1.101.3.4.2.2", "1.2.840.113549.1.1.12", "2.16.840.1.101.3.4.3.3"),
  SHA512(
      "SHA-512", 64, "2.16.840.1.101.3.4.2.3", "1.2.840.113549.1.1.13", "2.16.840.1.101.3.4.3.4"),
  SHA512_224("SHA-512/224", 28, "2.16.840.1.101.3.4.2.5", "1.2.840.113549.1.1.15", null),
  SHA512_256("SHA-512/256", 32, "2.16.840.1.101.3.4.2.6", "1.2.840.113549.1.1.16", null),
  SHA3_224(
      "SHA3-224",
      28,
      "2.16.840.1.101.3.4.2.7",
      "2.16.840.1.101.3.4.3.13",
      "2.16.840.1.101.3.4.3.5"),
  SHA3_256(
      "SHA3-256",
      32,
      "2.16.840.1.101.3.4.2.8",
      "2.16.840.1.101.3.4.3.14",
      "2.16.840.1.101.3.4.3.6"),
  SHA3_384(
      "SHA3-384",
      48,
      "2.16.840.1.101.3.4.2.9",
      "2.16.840.1.101.3.4.3.15",
      "2.16.840.1.101.3.4.3.7"),
  SHA3_512(
      "SHA3-512",
      64,
      "2.16.840.1.101.3.4.2.10",
      "2.16.840.1.101.3.4.3.16",
      "2.16.840.1.101.3.4.3.8");

  public final String algorithm;
  public final int length;
  public final String oid;
  private final String rsaAliases;
  private final @Nullable String dsaAliases;

  Hash(String algorithm, int length, String oid, String rsaAliases, @Nullable String dsaAliases) {
    this.algorithm = algorithm;
    this.length = length;
    this.oid = oid;
    this.rsaAliases = rsaAliases;
    this.dsaAliases = dsaAliases;
  }

  /** Returns the digest that has this name, with or without its hyphen, or this identifier. */
  public static Hash named(String name) throws NoSuchAlgorithmException {
    for (Hash hash : values()) {
      if (hash != NONE
          && (name.equalsIgnoreCase(hash.algorithm)
              || name.equalsIgnoreCase(hash.shortName())
              || name.equals(hash.oid)
              || (hash == SHA1 && name.equalsIgnoreCase("SHA")))) {
        return hash;
      }
    }
    throw new NoSuchAlgorithmException("Unsupported digest algorithm " + name);
  }

  public MessageDigest newDigest() throws NoSuchAlgorithmException {
    return this == NONE ? new RawDigest() : MessageDigest.getInstance(algorithm);
  }

  /** Returns the name of the PKCS #1 v1.5 signature with this digest, and then its aliases. */
  public List<String> rsaNames() {
    return names("withRSA ", rsaAliases);
  }

  /** Returns the same for DSA, or nothing if the JDK has no such signature. */
  public List<String> dsaNames() {
    return dsaAliases == null ? List.of() : names("withDSA ", dsaAliases);
  }

  private List<String> names(String suffix, String aliases) {
    return List.of((shortName() + suffix + aliases).split(" "));
  }

  private String shortName() {
    return algorithm.replace("SHA-", "SHA");
  }
}
