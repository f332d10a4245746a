package org.limber.provider.rsa;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.limber.provider.common.Hash;
import org.limber.provider.common.Offer;

/** The RSA services. */
public final class Rsa {
  private Rsa() {}

  /** Returns the key pair generators, the signatures and the cipher. */
  public static List<Offer> offers() {
    Map<String, String> keys = Offer.keyClasses("java.security.interfaces.RSA");
    List<String> pss = List.of("RSASSA-PSS", "PSS", "1.2.840.113549.1.1.10");
    List<Offer> offers = new ArrayList<>();
    offers.add(keyPairs(List.of("RSA", "1.2.840.113549.1.1", "1.2.840.113549.1.1.1")));
    offers.add(keyPairs(pss));
    offers.add(Offer.signature(pss, keys, PssScheme::new));
    for (Hash hash : Hash.values()) {
      offers.add(Offer.signature(hash.rsaNames(), keys, () -> new Pkcs1Scheme(hash)));
    }
    Map<String, String> attributes = new HashMap<>(keys);
    attributes.put("SupportedModes", "ECB");
    attributes.put("SupportedPaddings", RsaCipher.PADDINGS);
    offers.add(new Offer("Cipher", List.of("RSA"), attributes, RsaCipher.class, RsaCipher::new));
    return offers;
  }

  private static Offer keyPairs(List<String> names) {
    return new Offer(
        "KeyPairGenerator",
        names,
        Map.of(),
        RsaKeyPairs.class,
        () -> new RsaKeyPairs(names.get(0)));
  }
}
