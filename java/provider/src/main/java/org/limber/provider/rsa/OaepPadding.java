package org.limber.provider.rsa;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import org.limber.provider.common.Secrets;

/**
 * EME-OAEP of RFC 8017, section 7.1: {@code 00 seed data}, where the data is {@code labelHash zeros
 * 01 message}, and the seed and the data mask each other.
 */
final class OaepPadding implements Padding {
  private final int length;
  private final byte[] labelHash;
  private final Mgf1 mgf;
  private final int data;

  OaepPadding(int length, OAEPParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (!(spec.getPSource() instanceof PSource.PSpecified label)) {
      throw new InvalidAlgorithmParameterException("The label must be a PSource.PSpecified");
    }
    String mgfDigest = Mgf1.digestName(spec.getMGFAlgorithm(), spec.getMGFParameters());
    try {
      this.labelHash =
          MessageDigest.getInstance(spec.getDigestAlgorithm()).digest(label.getValue());
      this.mgf = new Mgf1(MessageDigest.getInstance(mgfDigest));
    } catch (NoSuchAlgorithmException e) {
      throw new InvalidKeyException("A digest of the OAEP parameters is not available", e);
    }
    this.length = length;
    this.data = 1 + labelHash.length;
    if (capacity() <= 0) {
      throw new InvalidKeyException(
          "The key is too short for OAEP with " + spec.getDigestAlgorithm());
    }
  }

  @Override
  public int capacity() {
    return length - 2 * data;
  }

  @Override
  public byte[] pad(byte[] message, SecureRandom random) {
    byte[] block = Padding.rightAligned(message, length);
    byte[] seed = Secrets.randomBits(8 * labelHash.length, random);
    System.arraycopy(seed, 0, block, 1, seed.length);
    Secrets.wipe(seed);
    System.arraycopy(labelHash, 0, block, data, labelHash.length);
    block[length - message.length - 1] = 1;
    mgf.mask(block, data, length, 1, data);
    mgf.mask(block, 1, data, data, length);
    return block;
  }

  @Override
  public int unpad(byte[] block) {
    mgf.mask(block, 1, data, data, length);
    mgf.mask(block, data, length, 1, data);
    int good = Secrets.equal(block[0], 0);
    for (int i = 0; i < labelHash.length; i++) {
      good &= Secrets.equal(block[data + i], labelHash[i]);
    }
    int searching = -1;
    int start = 0;
    for (int i = data + labelHash.length; i < length; i++) {
      int first = searching & ~Secrets.equal(block[i], 0);
      good &= ~first | Secrets.equal(block[i], 1);
      start |= first & (i + 1);
      searching &= ~first;
    }
    return start | ~good | searching;
  }
}
