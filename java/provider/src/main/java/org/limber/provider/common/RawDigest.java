package org.limber.provider.common;

import java.security.MessageDigest;

/** The digest of {@code NONEwithRSA} and {@code NONEwithDSA}, which is the message itself. */
final class RawDigest extends MessageDigest {
  private final Input input = new Input();

  RawDigest() {
    super("NONE");
  }

  @Override
  protected void engineUpdate(byte b) {
    engineUpdate(new byte[] {b}, 0, 1);
  }

  @Override
  protected void engineUpdate(byte[] bytes, int offset, int length) {
    input.append(bytes, offset, length);
  }

  @Override
  protected byte[] engineDigest() {
    return input.take();
  }

  @Override
  protected void engineReset() {
    input.clear();
  }
}
