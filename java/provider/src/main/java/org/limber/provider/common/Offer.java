package org.limber.provider.common;

import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;

/**
 * A service that the provider offers.
 *
 * @param type the JCA's name for the kind of service, such as {@code Signature}
 * @param names the algorithm's name, and then its aliases
 * @param attributes what the JCA reads to pass over the service without making it
 * @param spi the class that the factory makes
 * @param factory makes the service for one user
 */
public record Offer(
    String type,
    List<String> names,
    Map<String, String> attributes,
    Class<?> spi,
    Factory<?> factory) {
  /** Makes a service, or a part of one. */
  public interface Factory<T> {
    T create() throws NoSuchAlgorithmException;
  }

  /** Returns the offer of a signature, for keys as {@link #keyClasses} gives them. */
  public static Offer signature(
      List<String> names, Map<String, String> keys, Factory<Scheme> scheme) {
    return new Offer(
        "Signature",
        names,
        keys,
        SchemeSignature.class,
        () -> new SchemeSignature(names.get(0), scheme.create()));
  }

  /**
   * Returns the attribute that names a public and a private key's interface. The JCA passes over
   * the service for a key of any other class, such as a hardware key.
   */
  public static Map<String, String> keyClasses(String prefix) {
    return Map.of("SupportedKeyClasses", prefix + "PublicKey|" + prefix + "PrivateKey");
  }
}
