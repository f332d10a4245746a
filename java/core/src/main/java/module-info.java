/** Fast big integers, on a C core that this module carries. */
module org.limber {
  requires static org.jspecify;
  requires jdk.unsupported;

  exports org.limber;
}
