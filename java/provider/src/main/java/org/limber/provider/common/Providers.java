package org.limber.provider.common;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;

/** Finds what Limber takes from the other installed providers. */
public final class Providers {
  private Providers() {}

  /** Returns the other providers of a service, in order of preference. */
  static List<Provider> others(String type, String algorithm) {
    // By name, since Limber may be installed from another class loader.
    return Arrays.stream(Security.getProviders())
        .filter(p -> !p.getName().equals("Limber") && p.getService(type, algorithm) != null)
        .toList();
  }

  /**
   * Returns the JDK's provider of an RSA or Diffie-Hellman service, or another if that one is
   * removed.
   */
  public static Provider jdk(String type, String algorithm) throws NoSuchAlgorithmException {
    Provider provider = Security.getProvider(algorithm.startsWith("RSA") ? "SunRsaSign" : "SunJCE");
    if (provider != null) {
      return provider;
    }
    return others(type, algorithm).stream()
        .findFirst()
        .orElseThrow(
            () -> new NoSuchAlgorithmException("No provider has the " + type + " " + algorithm));
  }

  public static KeyFactory keyFactory(String algorithm) throws NoSuchAlgorithmException {
    return KeyFactory.getInstance(algorithm, jdk("KeyFactory", algorithm));
  }

  public static AlgorithmParameters parameters(String algorithm, AlgorithmParameterSpec spec) {
    try {
      AlgorithmParameters parameters =
          AlgorithmParameters.getInstance(algorithm, jdk("AlgorithmParameters", algorithm));
      parameters.init(spec);
      return parameters;
    } catch (GeneralSecurityException e) {
      throw new ProviderException("Cannot encode the " + algorithm + " parameters", e);
    }
  }
}
