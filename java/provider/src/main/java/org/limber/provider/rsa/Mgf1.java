package org.limber.provider.rsa;

import java.security.InvalidAlgorithmParameterException;
import java.security.MessageDigest;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import org.jspecify.annotations.Nullable;
import org.limber.provider.common.Secrets;

/** The mask generation function of RFC 8017, appendix B.2.1. */
record Mgf1(MessageDigest digest) {
  /** Returns the name of the digest in the parameters of OAEP or PSS. */
  static String digestName(String function, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    if (function.equalsIgnoreCase("MGF1") && parameters instanceof MGF1ParameterSpec mgf1) {
      return mgf1.getDigestAlgorithm();
    }
    throw new InvalidAlgorithmParameterException(
        "The mask function must be MGF1, with an MGF1ParameterSpec");
  }

  /**
   * Returns whether the two have one digest. A digest has many names, so this compares their hashes
   * of the empty message.
   */
  boolean isSameAs(Mgf1 other) {
    return MessageDigest.isEqual(digest.digest(), other.digest.digest());
  }

  /**
   * Masks {@code block[from, to)} with the seed {@code block[seedFrom, seedTo)}, which lies apart.
   */
  void mask(byte[] block, int from, int to, int seedFrom, int seedTo) {
    byte[] counter = new byte[4];
    // A block has at most 2,048 bytes, so the count fits the last byte.
    for (int next = from; next < to; counter[3]++) {
      digest.update(block, seedFrom, seedTo - seedFrom);
      byte[] mask = digest.digest(counter);
      for (int i = 0; i < mask.length && next < to; i++) {
        block[next++] ^= mask[i];
      }
      Secrets.wipe(mask);
    }
  }
}
