package org.limber.provider.dh;

import java.util.List;
import java.util.Map;
import org.limber.provider.common.Offer;

/** The Diffie-Hellman services. */
public final class DiffieHellman {
  private DiffieHellman() {}

  /** Returns the key pair generator and the agreement. */
  public static List<Offer> offers() {
    List<String> names = List.of("DiffieHellman", "DH", DhKeys.OID);
    Map<String, String> keys = Offer.keyClasses("javax.crypto.interfaces.DH");
    return List.of(
        new Offer("KeyPairGenerator", names, Map.of(), DhKeyPairs.class, DhKeyPairs::new),
        new Offer("KeyAgreement", names, keys, DhAgreement.class, DhAgreement::new));
  }
}
