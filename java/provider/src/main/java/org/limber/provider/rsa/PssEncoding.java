package org.limber.provider.rsa;

import java.security.InvalidAlgorithmParameterException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.Arrays;
import java.util.Objects;
import org.limber.provider.common.Hash;

/**
 * EMSA-PSS of RFC 8017, section 9.1: {@code data hash BC}, where the hash covers the message's
 * digest and the salt, and masks the data, {@code zeros 01 salt}. The encoding has one bit fewer
 * than the modulus; here it is right-aligned in a block of the modulus's length.
 */
final class PssEncoding {
  private static final byte TRAILER = (byte) 0xbc;

  private final Hash hash;
  private final int saltLength;
  private final MessageDigest digest;
  private final Mgf1 mgf;

  PssEncoding(PSSParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (spec.getTrailerField() != PSSParameterSpec.TRAILER_FIELD_BC) {
      throw new InvalidAlgorithmParameterException("The trailer field must be 1");
    }
    try {
      hash = Hash.named(spec.getDigestAlgorithm());
      digest = hash.newDigest();
      // As in the JDK, MGF1 takes any digest, and with no parameters that of the message.
      AlgorithmParameterSpec mgfSpec =
          Objects.requireNonNullElse(
              spec.getMGFParameters(), new MGF1ParameterSpec(hash.algorithm));
      mgf = new Mgf1(MessageDigest.getInstance(Mgf1.digestName(spec.getMGFAlgorithm(), mgfSpec)));
    } catch (NoSuchAlgorithmException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
    saltLength = spec.getSaltLength();
  }

  /** Returns the digest that takes the message. Encoding and checking finish it. */
  MessageDigest digest() {
    return digest;
  }

  int saltLength() {
    return saltLength;
  }

  /** Returns whether a key that is restricted to {@code limits} may be used so (RFC 4055, 3.3). */
  boolean isWithin(PssEncoding limits) {
    return hash == limits.hash && mgf.isSameAs(limits.mgf) && saltLength >= limits.saltLength;
  }

  /**
   * Returns whether the encoding fits below a modulus of this many bits, as the methods below need.
   */
  boolean fits(int bits) {
    return saltLength <= (bits + 6) / 8 - hash.length - 2;
  }

  /** Returns the block for the digested message. */
  byte[] encode(byte[] salt, int bits) {
    return encode(digest.digest(), salt, bits);
  }

  /** Returns whether the block encodes the digested message: whether its salt gives it again. */
  boolean matches(byte[] block, int bits) {
    byte[] messageHash = digest.digest();
    byte[] unmasked = block.clone();
    int end = maskData(unmasked, bits);
    byte[] salt = Arrays.copyOfRange(unmasked, end - saltLength, end);
    return Arrays.equals(block, encode(messageHash, salt, bits));
  }

  private byte[] encode(byte[] messageHash, byte[] salt, int bits) {
    byte[] block = new byte[(bits + 7) / 8];
    int end = block.length - 1 - hash.length;
    digest.update(new byte[8]);
    digest.update(messageHash);
    System.arraycopy(digest.digest(salt), 0, block, end, hash.length);
    System.arraycopy(salt, 0, block, end - saltLength, saltLength);
    block[end - saltLength - 1] = 1;
    block[block.length - 1] = TRAILER;
    maskData(block, bits);
    return block;
  }

  /** Masks or unmasks the data, clears the bits above the encoding, and returns the data's end. */
  private int maskData(byte[] block, int bits) {
    int start = block.length - (bits + 6) / 8;
    int end = block.length - 1 - hash.length;
    mgf.mask(block, start, end, end, block.length - 1);
    block[start] &= (byte) (0xff >> ((1 - bits) & 7));
    return end;
  }
}
