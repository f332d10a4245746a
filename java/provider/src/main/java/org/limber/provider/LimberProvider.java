package org.limber.provider;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;

/**
 * The JCA provider named {@code Limber}: RSA, Diffie-Hellman and DSA, under the names and with the
 * keys of the JDK's own providers.
 *
 * <p>Install it with {@code Security.insertProviderAt(new LimberProvider(), 1)}. Without native
 * code it offers no services, so the JDK's providers keep the work.
 */
public final class LimberProvider extends Provider {
  private static final long serialVersionUID = 1L;

  private static final Map<String, String> RSA_KEYS = keyClasses("java.security.interfaces.RSA");
  private static final Map<String, String> DSA_KEYS = keyClasses("java.security.interfaces.DSA");
  private static final Map<String, String> DH_KEYS = keyClasses("javax.crypto.interfaces.DH");

  /**
   * Starts native code if that has not been tried yet.
   *
   * @throws IllegalStateException if a {@code limber.*} system property is bad, or if {@code
   *     limber.native=require} and native code did not start
   */
  public LimberProvider() {
    // The JCA may be loading its providers now, so nothing here may ask it for a service.
    super("Limber", "0.1", "RSA, Diffie-Hellman and DSA on Limber's arithmetic");
    if (Limber.status().isNative()) {
      offerRsa();
      offerDsa();
      offerDiffieHellman();
    }
  }

  private void offerRsa() {
    List<String> pss = List.of("RSASSA-PSS", "PSS", "1.2.840.113549.1.1.10");
    offer(
        "KeyPairGenerator",
        List.of("RSA", "1.2.840.113549.1.1", "1.2.840.113549.1.1.1"),
        Map.of(),
        RsaKeyPairs.class,
        () -> new RsaKeyPairs("RSA"));
    offer(
        "KeyPairGenerator", pss, Map.of(), RsaKeyPairs.class, () -> new RsaKeyPairs("RSASSA-PSS"));

    offerSignature(pss, RSA_KEYS, PssScheme::new);
    for (Hash hash : Hash.values()) {
      offerSignature(hash.rsaNames(), RSA_KEYS, () -> new Pkcs1Scheme(hash));
    }

    Map<String, String> attributes = new HashMap<>(RSA_KEYS);
    attributes.put("SupportedModes", "ECB");
    attributes.put("SupportedPaddings", RsaCipher.PADDINGS);
    offer("Cipher", List.of("RSA"), attributes, RsaCipher.class, RsaCipher::new);
  }

  private void offerDsa() {
    for (Hash hash : Hash.values()) {
      List<String> names = hash.dsaNames();
      if (!names.isEmpty()) {
        offerSignature(names, DSA_KEYS, () -> new DsaScheme(hash, DsaFormat.DER));
        offerSignature(
            List.of(names.get(0) + "inP1363Format"),
            DSA_KEYS,
            () -> new DsaScheme(hash, DsaFormat.P1363));
      }
    }
  }

  private void offerDiffieHellman() {
    List<String> names = List.of("DiffieHellman", "DH", DhKeys.OID);
    offer("KeyPairGenerator", names, Map.of(), DhKeyPairs.class, DhKeyPairs::new);
    offer("KeyAgreement", names, DH_KEYS, DhAgreement.class, DhAgreement::new);
  }

  private void offerSignature(
      List<String> names, Map<String, String> keys, Factory<Scheme> scheme) {
    offer(
        "Signature",
        names,
        keys,
        SchemeSignature.class,
        () -> new SchemeSignature(names.get(0), scheme.create()));
  }

  /** Offers a service under its first name, with the others as aliases. */
  private <T> void offer(
      String type,
      List<String> names,
      Map<String, String> attributes,
      Class<T> spi,
      Factory<T> factory) {
    List<String> aliases = new ArrayList<>();
    for (String alias : names.subList(1, names.size())) {
      aliases.add(alias);
      if (Character.isDigit(alias.charAt(0))) {
        aliases.add("OID." + alias);
      }
    }
    putService(
        new Service(this, type, names.get(0), spi.getName(), aliases, attributes) {
          @Override
          public Object newInstance(@Nullable Object unused) throws NoSuchAlgorithmException {
            return factory.create();
          }
        });
  }

  /** The JCA passes over a service for a key of any other class, such as a hardware key. */
  private static Map<String, String> keyClasses(String prefix) {
    return Map.of("SupportedKeyClasses", prefix + "PublicKey|" + prefix + "PrivateKey");
  }

  /** The serial form of a provider keeps class names, but not the factories. */
  private Object readResolve() {
    return new LimberProvider();
  }

  private interface Factory<T> {
    T create() throws NoSuchAlgorithmException;
  }
}
