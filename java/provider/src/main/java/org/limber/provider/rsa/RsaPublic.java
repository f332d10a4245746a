package org.limber.provider.rsa;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.interfaces.RSAPublicKey;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.provider.common.Secrets;

/**
 * RSA's public operation, in a time that does not depend on the block. Many keys, such as those of
 * a peer's certificates, serve once, so the modulus is prepared only when a key keeps coming back.
 */
final class RsaPublic implements RsaKey.Primitive {
  /** About as many uses as repay a prepared modulus. */
  private static final int USES_BEFORE_PREPARING = 8;

  private final BigInteger n;
  private final BigInteger e;
  private final AtomicInteger uses = new AtomicInteger();
  private volatile @Nullable Modulus prepared;

  RsaPublic(RSAPublicKey key) {
    this.n = key.getModulus();
    this.e = key.getPublicExponent();
  }

  @Override
  public byte[] apply(byte[] block) {
    Modulus modulus = prepared;
    if (modulus != null) {
      return modulus.residue(block).powPublic(e).toBytes();
    }
    if (uses.incrementAndGet() == USES_BEFORE_PREPARING) {
      prepared = Modulus.of(n);
    }
    // Putting n in front keeps the residue, and hides the block's leading zeros from BigInteger.
    byte[] padded =
        ByteBuffer.allocate(2 * block.length).put(Limber.toUnsignedBytes(n)).put(block).array();
    BigInteger base = new BigInteger(1, padded);
    Secrets.wipe(padded);
    return Limber.toUnsignedBytes(Limber.modPow(base, e, n), block.length);
  }
}
