package org.limber.internal.batch;

/**
 * A type of prepared value that many jobs share, such as a modulus or a table of powers. Prepared
 * memory suits only one back end, so a worker is sent what the value was made from. A value is
 * known again by its identity.
 */
public interface Shared<T> {
  /** Writes what the value was made from, which may include other shared values. */
  void write(T value, JobWriter out);

  /** Prepares the value again. */
  T read(JobReader in);

  /** Returns roughly the memory that the prepared value takes. */
  long bytes(T value);

  /** Erases what {@link #read} derived from the numbers. No thread uses the value any more. */
  void wipe(T value);
}
