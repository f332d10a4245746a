package org.limber.internal.jni;

/** The native methods that start the library and describe it. */
public final class LibraryNatives {
  static {
    Binding.bind(LibraryNatives.class);
  }

  private LibraryNatives() {}

  /** Back ends are numbered from 0, fastest first. */
  public static native int backendCount();

  public static native String backendName(int backend);

  public static native String backendNeeds(int backend);

  public static native boolean supports(int backend);

  public static native int cpuFeatures();

  public static native int thresholdCount();

  public static native String thresholdName(int row);

  public static native int thresholdMinimum(int row);

  public static native int thresholdShipped(int row, int backend);

  /** Puts a back end and its thresholds in force. Returns false if the system refuses. */
  public static native boolean start(int backend, int[] table);
}
