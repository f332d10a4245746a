package org.limber.internal.jni;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * All that Limber knows about the inside of {@code BigInteger}: its fields {@code mag} and {@code
 * signum}, and the constructor that adopts them. The self-test covers all three. Use this class
 * only when native code has started.
 */
public final class JdkInternals {
  static {
    Binding.bind(JdkInternals.class);
  }

  private static final VarHandle MAGNITUDE = magnitudeField();
  private static final VarHandle SIGNUM = signumField();
  private static final MethodHandle ADOPT = adoptingConstructor();

  private JdkInternals() {}

  // These throw a LinkageError if BigInteger lacks the member. The fields are final, so their
  // handles cannot write.

  private static native VarHandle magnitudeField();

  private static native VarHandle signumField();

  private static native MethodHandle adoptingConstructor();

  /**
   * Returns the words of |x|, most significant first. This is the number's own array: never write
   * to it.
   */
  static int[] magnitude(BigInteger x) {
    return (int[]) MAGNITUDE.get(x);
  }

  /** Returns the sign as the JDK's own code sees it, whatever a subclass overrides. */
  static int signum(BigInteger x) {
    return (int) SIGNUM.get(x);
  }

  /** Returns the number that owns this magnitude, which has no leading zero. It is 0 if empty. */
  static BigInteger adopt(int[] magnitude, int signum) {
    try {
      return (BigInteger) ADOPT.invokeExact(magnitude, signum);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Returns an instance of a subclass that shares the digits of x. */
  public static Object share(BigInteger x, Constructor<?> constructor) {
    try {
      return constructor.newInstance(Words.words(x), signum(x));
    } catch (InvocationTargetException e) {
      throw unchecked(e.getTargetException());
    } catch (ReflectiveOperationException e) {
      throw unchecked(e);
    }
  }

  /**
   * Returns the constructor to pass to {@link #share} for a subclass with no instance fields, or
   * null in a run-time image that lacks the module jdk.unsupported, or if a security manager
   * objects.
   */
  public static @Nullable Constructor<?> sharingConstructor(Class<? extends BigInteger> subclass) {
    try {
      // By reflection, because javac warns of every mention of this class, and nothing silences it.
      Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
      return (Constructor<?>)
          factory
              .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
              .invoke(
                  factory.getMethod("getReflectionFactory").invoke(null),
                  subclass,
                  BigInteger.class.getDeclaredConstructor(int[].class, int.class));
    } catch (ReflectiveOperationException | SecurityException e) {
      return null;
    }
  }

  private static RuntimeException unchecked(Throwable e) {
    if (e instanceof Error error) {
      throw error;
    }
    return e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
  }
}
