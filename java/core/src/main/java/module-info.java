/** Fast big integers, on a C core that this module carries. */
@SuppressWarnings("module") // The other modules are built after this one.
module org.limber {
  requires static org.jspecify;
  requires jdk.unsupported;

  exports org.limber;
  exports org.limber.algorithm;
  exports org.limber.internal.load to
      org.limber.mpj;
  exports org.limber.internal.work to
      org.limber.mpj;
  exports org.limber.internal.modular to
      org.limber.mpj;
  exports org.limber.internal.prime to
      org.limber.provider;
  exports org.limber.internal.batch to
      org.limber.mpj;
  exports org.limber.internal.batch.kind to
      org.limber.mpj;
}
