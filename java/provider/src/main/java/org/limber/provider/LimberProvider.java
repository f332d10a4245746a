package org.limber.provider;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.provider.common.Offer;
import org.limber.provider.dh.DiffieHellman;
import org.limber.provider.dsa.Dsa;
import org.limber.provider.rsa.Rsa;

/**
 * The JCA provider named {@code Limber}: RSA, Diffie-Hellman and DSA, under the names and with the
 * keys of the JDK's own providers.
 *
 * <p>Install it with {@link #install}. Without native code it offers no services, so the JDK's
 * providers keep the work.
 */
public final class LimberProvider extends Provider {
  private static final long serialVersionUID = 1L;

  private static final String NAME = "Limber";

  /** The JDK's providers whose work Limber takes over. */
  private static final List<String> REPLACED = List.of("SUN", "SunRsaSign", "SunJCE");

  /**
   * Starts native code if that has not been tried yet.
   *
   * @throws IllegalStateException if a {@code limber.*} system property is bad, or if {@code
   *     limber.native=require} and native code did not start
   */
  public LimberProvider() {
    // The JCA may be loading its providers now, so nothing here may ask it for a service.
    super(NAME, "0.1", "RSA, Diffie-Hellman and DSA on Limber's arithmetic");
    if (Limber.status().isNative()) {
      Rsa.offers().forEach(this::offer);
      Dsa.offers().forEach(this::offer);
      DiffieHellman.offers().forEach(this::offer);
    }
  }

  /**
   * Puts the provider just ahead of the JDK's {@code SUN}, {@code SunRsaSign} and {@code SunJCE}. A
   * provider that comes before one of those and offers some of the same services, such as Bouncy
   * Castle, stays ahead of Limber. So it keeps its work, and the meaning that it gives to names. If
   * Limber is installed already, nothing changes.
   *
   * @return the installed provider
   * @throws IllegalStateException as the constructor does
   */
  public static Provider install() {
    LimberProvider limber = new LimberProvider();
    List<Provider> installed = List.of(Security.getProviders());
    int place = installed.size();
    for (int i = place - 1; i >= 0; i--) {
      if (REPLACED.contains(installed.get(i).getName())) {
        place = i;
      } else if (place < installed.size() && limber.competesWith(installed.get(i))) {
        break;
      }
    }
    // The JCA ignores a provider whose name it has already.
    Security.insertProviderAt(limber, place + 1);
    return Security.getProvider(NAME);
  }

  private boolean competesWith(Provider other) {
    return getServices().stream()
        .anyMatch(service -> other.getService(service.getType(), service.getAlgorithm()) != null);
  }

  private void offer(Offer offer) {
    List<String> names = offer.names();
    List<String> aliases = new ArrayList<>();
    for (String alias : names.subList(1, names.size())) {
      aliases.add(alias);
      if (Character.isDigit(alias.charAt(0))) {
        aliases.add("OID." + alias);
      }
    }
    String spi = offer.spi().getName();
    putService(
        new Service(this, offer.type(), names.get(0), spi, aliases, offer.attributes()) {
          @Override
          public Object newInstance(@Nullable Object unused) throws NoSuchAlgorithmException {
            return offer.factory().create();
          }
        });
  }

  /** The serial form of a provider keeps class names, but not the factories. */
  private Object readResolve() {
    return new LimberProvider();
  }
}
