package org.limber.provider.rsa;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.limber.provider.common.Input;
import org.limber.provider.common.Providers;
import org.limber.provider.common.Secrets;

/**
 * RSA on one block, with PKCS #1 v1.5 padding, OAEP or none.
 *
 * <p>The TLS server's parameters for unwrapping a premaster secret are declined, like any that are
 * not OAEP's, and the JCA moves on to SunJCE. That is deliberate. TLS trusts only the JDK's
 * providers to hide bad padding. With any other it decrypts and catches the exception, which takes
 * measurably longer.
 */
final class RsaCipher extends CipherSpi {
  /** The paddings' names, as the regular expression that the JCA matches in upper case. */
  static final String PADDINGS =
      "NOPADDING|PKCS1PADDING|OAEPPADDING"
          + "|OAEPWITH(MD5|SHA1|SHA-(?:1|224|256|384|512|512/224|512/256))ANDMGF1PADDING";

  private static final Pattern PADDING_NAME = Pattern.compile(PADDINGS);

  private String paddingName = "PKCS1PADDING";
  private @Nullable String oaepDigest;
  private @Nullable OAEPParameterSpec oaep;
  private @Nullable Operation operation;
  private final Input input = new Input();

  private record Operation(RsaKey key, Padding padding, boolean encrypting, SecureRandom random) {}

  @Override
  protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
    if (!mode.equalsIgnoreCase("ECB")) {
      throw new NoSuchAlgorithmException("Unsupported mode " + mode);
    }
  }

  @Override
  protected void engineSetPadding(String name) throws NoSuchPaddingException {
    Matcher matcher = PADDING_NAME.matcher(name.toUpperCase(Locale.ROOT));
    if (!matcher.matches()) {
      throw new NoSuchPaddingException("Unsupported padding " + name);
    }
    paddingName = matcher.group();
    oaepDigest = paddingName.equals("OAEPPADDING") ? "SHA-1" : matcher.group(1);
  }

  @Override
  protected void engineInit(int mode, Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    try {
      engineInit(mode, key, (AlgorithmParameterSpec) null, random);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  @Override
  protected void engineInit(
      int mode, Key key, @Nullable AlgorithmParameters parameters, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    try {
      engineInit(
          mode,
          key,
          parameters == null ? null : parameters.getParameterSpec(OAEPParameterSpec.class),
          random);
    } catch (InvalidParameterSpecException e) {
      throw new InvalidAlgorithmParameterException("The parameters must be OAEP's", e);
    }
  }

  @Override
  protected void engineInit(
      int mode, Key key, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (spec != null && !(oaepDigest != null && spec instanceof OAEPParameterSpec)) {
      throw new InvalidAlgorithmParameterException(
          paddingName + " takes no " + spec.getClass().getName());
    }
    RsaKey prepared = RsaKey.of(key);
    boolean encrypting = mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE;
    boolean signing = encrypting == key instanceof PrivateKey;
    Padding padding;
    if (oaepDigest != null) {
      if (signing) {
        throw new InvalidKeyException(
            "OAEP encrypts with a public key and decrypts with a private one");
      }
      // As in SunJCE, the padding's name does not choose the digest of the mask function.
      OAEPParameterSpec chosen =
          spec != null
              ? (OAEPParameterSpec) spec
              : new OAEPParameterSpec(
                  oaepDigest, "MGF1", MGF1ParameterSpec.SHA1, PSource.PSpecified.DEFAULT);
      padding = new OaepPadding(prepared.length(), chosen);
      oaep = chosen;
    } else if (paddingName.equals("NOPADDING")) {
      padding = new Padding.None(prepared.length());
    } else {
      padding = new Pkcs1Padding(prepared.length(), signing);
    }
    operation = new Operation(prepared, padding, encrypting, Secrets.random(random));
    input.clear();
  }

  @Override
  protected int engineGetBlockSize() {
    return 0;
  }

  @Override
  protected int engineGetOutputSize(int inputLength) {
    return operation == null ? 0 : operation.key.length();
  }

  @Override
  protected int engineGetKeySize(Key key) throws InvalidKeyException {
    return RsaKey.of(key).bits();
  }

  @Override
  protected byte @Nullable [] engineGetIV() {
    return null;
  }

  @Override
  protected @Nullable AlgorithmParameters engineGetParameters() {
    return oaep == null ? null : Providers.parameters("OAEP", oaep);
  }

  @Override
  protected byte[] engineUpdate(byte @Nullable [] bytes, int offset, int length) {
    if (bytes != null) {
      input.append(bytes, offset, length);
    }
    return new byte[0];
  }

  @Override
  protected int engineUpdate(
      byte[] bytes, int offset, int length, byte[] output, int outputOffset) {
    return engineUpdate(bytes, offset, length).length;
  }

  @Override
  protected byte[] engineDoFinal(byte @Nullable [] bytes, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    engineUpdate(bytes, offset, length);
    Operation op = Objects.requireNonNull(operation);
    byte[] data = input.take();
    try {
      int limit = op.encrypting ? op.padding.capacity() : op.key.length();
      if (data.length > limit) {
        throw new IllegalBlockSizeException("Data must not be longer than " + limit + " bytes");
      }
      return op.encrypting ? encrypt(op, data) : decrypt(op, data);
    } finally {
      Secrets.wipe(data);
    }
  }

  @Override
  protected int engineDoFinal(
      byte @Nullable [] bytes, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    // Room for any message, so that this error says nothing about the one that was sent.
    if (output.length - outputOffset < engineGetOutputSize(length)) {
      throw new ShortBufferException("Need " + engineGetOutputSize(length) + " bytes for output");
    }
    byte[] result = engineDoFinal(bytes, offset, length);
    System.arraycopy(result, 0, output, outputOffset, result.length);
    Secrets.wipe(result);
    return result.length;
  }

  private static byte[] encrypt(Operation op, byte[] message) throws BadPaddingException {
    byte[] block = op.padding.pad(message, op.random);
    try {
      if (!op.key.contains(block)) {
        throw new BadPaddingException("Message is larger than modulus");
      }
      return op.key.apply(block);
    } finally {
      Secrets.wipe(block);
    }
  }

  /** Good and bad padding do the same work up to the last line, the exception's making included. */
  private static byte[] decrypt(Operation op, byte[] ciphertext) throws BadPaddingException {
    BadPaddingException failure = new BadPaddingException("Decryption error");
    byte[] number = Padding.rightAligned(ciphertext, op.key.length());
    if (!op.key.contains(number)) {
      throw failure;
    }
    byte[] block = op.key.apply(number);
    int start = op.padding.unpad(block);
    byte[] message =
        Arrays.copyOfRange(block, Secrets.select(start >> 31, block.length, start), block.length);
    Secrets.wipe(block);
    if (start < 0) {
      throw failure;
    }
    return message;
  }

  @Override
  protected byte[] engineWrap(Key key) throws InvalidKeyException {
    byte[] encoded = key.getEncoded();
    if (encoded == null || encoded.length == 0) {
      throw new InvalidKeyException("The key to wrap has no encoding");
    }
    // The encoding is not wiped: some keys hand out their own array.
    try {
      return engineDoFinal(encoded, 0, encoded.length);
    } catch (GeneralSecurityException e) {
      throw new InvalidKeyException("Wrapping failed: " + e.getMessage(), e);
    }
  }

  @Override
  protected Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    byte[] encoded;
    try {
      encoded = engineDoFinal(wrapped, 0, wrapped.length);
    } catch (GeneralSecurityException e) {
      throw new InvalidKeyException("Unwrapping failed: " + e.getMessage(), e);
    }
    try {
      return switch (type) {
        case Cipher.PUBLIC_KEY ->
            KeyFactory.getInstance(algorithm).generatePublic(new X509EncodedKeySpec(encoded));
        case Cipher.PRIVATE_KEY ->
            KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(encoded));
        default -> new SecretKeySpec(encoded, algorithm);
      };
    } catch (InvalidKeySpecException | IllegalArgumentException e) {
      throw new InvalidKeyException("The unwrapped bytes are no " + algorithm + " key", e);
    } finally {
      Secrets.wipe(encoded);
    }
  }
}
