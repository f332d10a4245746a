package org.limber.benchmarks.peers;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.limber.Engine;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.measure.Call;
import org.limber.measure.Contender;

/**
 * Limber's own {@code adx} back end, as the rival of {@code avx512}. A copy of Limber has one back
 * end, so this loads a second copy, with which it shares only the JDK's classes.
 */
public final class OnAdx {
  private static final String SETTING = "limber.backend";

  /** It runs only beside {@code avx512}. */
  public static final Contender ADX =
      new Contender("adx", () -> Limber.status().backend().equals("avx512"));

  private OnAdx() {}

  /** The calls, as the second copy makes them. */
  public static final class Calls {
    private static final Engine ONE_THREAD = Engine.local(1);

    static {
      if (!Limber.status().backend().equals("adx")) {
        throw new IllegalStateException("The second copy of Limber is " + Limber.status());
      }
    }

    private Calls() {}

    public static Supplier<Object> modPow(List<BigInteger> x) {
      return () -> Limber.modPow(x.get(0), x.get(1), x.get(2));
    }

    public static Supplier<Object> multiply(List<BigInteger> x) {
      return () -> Limber.multiply(x.get(0), x.get(1));
    }

    public static Supplier<Object> modPowAll(List<List<BigInteger>> operands) {
      List<ModPow> jobs =
          operands.stream().map(x -> new ModPow(x.get(0), x.get(1), x.get(2))).toList();
      return () -> ONE_THREAD.modPowAll(jobs);
    }
  }

  /** Loaded on first use. */
  private static final class SecondCopy {
    static final Class<?> CALLS = load();
  }

  /** Prepares {@code Limber.modPow}. */
  public static Call modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    return prepare("modPow", List.of(base, exponent, modulus));
  }

  /** Prepares {@code Limber.multiply}. */
  public static Call multiply(BigInteger x, BigInteger y) {
    return prepare("multiply", List.of(x, y));
  }

  /** Prepares {@code Engine.modPowAll} on one thread. */
  public static Call modPowAll(List<ModPow> jobs) {
    return prepare(
        "modPowAll", jobs.stream().map(j -> List.of(j.base(), j.exponent(), j.modulus())).toList());
  }

  private static Call prepare(String name, List<?> operands) {
    try {
      return ((Supplier<?>) SecondCopy.CALLS.getMethod(name, List.class).invoke(null, operands))
          ::get;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call the second copy of Limber", e);
    }
  }

  private static Class<?> load() {
    String running = Limber.status().backend();
    System.setProperty(SETTING, ADX.name());
    try {
      List<URL> path = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        path.add(new File(entry).toURI().toURL());
      }
      ClassLoader loader =
          new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
      return Class.forName(Calls.class.getName(), true, loader);
    } catch (IOException | ClassNotFoundException e) {
      throw new LinkageError("cannot load a second copy of Limber", e);
    } finally {
      System.setProperty(SETTING, running);
    }
  }
}
