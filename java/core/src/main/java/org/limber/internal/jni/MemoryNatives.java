package org.limber.internal.jni;

/** The budget of native working memory, and the scratch of a thread. */
public final class MemoryNatives {
  static {
    Binding.bind(MemoryNatives.class);
  }

  private MemoryNatives() {}

  /** Needs that no call is running. */
  public static native void setBudget(long bytes);

  /** Returns how much of the budget calls are using, or is kept for the next call. */
  public static native long heldBytes();

  /** Returns this thread's scratch, which lasts as long as it, or 0 if there is no memory. */
  public static native long threadScratch();

  public static native void setCancelled(long scratch, boolean cancelled);
}
