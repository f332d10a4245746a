/** A JCA provider of RSA, Diffie-Hellman and DSA, on Limber's arithmetic. */
module org.limber.provider {
  requires static org.jspecify;
  requires org.limber;

  exports org.limber.provider;

  provides java.security.Provider with
      org.limber.provider.LimberProvider;
}
