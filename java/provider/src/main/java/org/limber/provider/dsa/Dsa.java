package org.limber.provider.dsa;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.limber.provider.common.Hash;
import org.limber.provider.common.Offer;

/** The DSA services. */
public final class Dsa {
  private Dsa() {}

  /** Returns the signatures, in both formats. */
  public static List<Offer> offers() {
    Map<String, String> keys = Offer.keyClasses("java.security.interfaces.DSA");
    List<Offer> offers = new ArrayList<>();
    for (Hash hash : Hash.values()) {
      List<String> names = hash.dsaNames();
      if (!names.isEmpty()) {
        List<String> p1363 = List.of(names.get(0) + "inP1363Format");
        offers.add(Offer.signature(names, keys, () -> new DsaScheme(hash, DsaFormat.DER)));
        offers.add(Offer.signature(p1363, keys, () -> new DsaScheme(hash, DsaFormat.P1363)));
      }
    }
    return offers;
  }
}
