package org.limber.mpj.link;

/** Takes the workers that have passed the handshake. Each call has a thread to itself. */
public interface Coordinator {
  /** Uses a worker's link until that ends. */
  void serve(Link link);

  /** Notes that a caller was turned away. */
  void refused(String caller, String reason);
}
