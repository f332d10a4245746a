/** Batches across JVMs, on the MPJ Express that this module carries. */
module org.limber.mpj {
  requires static org.jspecify;
  requires transitive org.limber;

  exports org.limber.mpj;
}
