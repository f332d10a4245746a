package org.limber.mpj.link;

/** The coordinator, as those who bring it workers see it. Each call has a thread to itself. */
public interface Host {
  /** Uses a worker's link until that ends. */
  void serve(Link link);

  /** Notes that a caller was turned away. */
  void refused(String caller, String reason);
}
