package org.limber.agent;

import com.sun.tools.attach.VirtualMachine;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.LogManager;
import org.limber.FastBigInteger;
import org.limber.Limber;

/** What the fresh JVMs run. */
final class Programs {
  /** All that each program prints when it gets the right answers. */
  static final String RIGHT = "right" + System.lineSeparator();

  private Programs() {}

  private static BigInteger prime() {
    return BigInteger.ONE.shiftLeft(521).subtract(BigInteger.ONE);
  }

  /** Makes one call of modPow. */
  static final class OnePower {
    public static void main(String[] args) {
      System.out.println(
          BigInteger.TEN.modPow(prime(), prime()).equals(BigInteger.TEN) ? "right" : "wrong");
    }
  }

  /** Also rounds one long quotient. */
  static final class PowerAndQuotient {
    public static void main(String[] args) {
      BigDecimal third =
          new BigDecimal(prime())
              .divide(
                  new BigDecimal(prime().multiply(BigInteger.valueOf(3))), new MathContext(500));
      if (third.toString().equals("0." + "3".repeat(500))) {
        OnePower.main(args);
      }
    }
  }

  /** Chooses its log manager in main, as application servers do. */
  static final class OwnLogManager {
    public static void main(String[] args) {
      System.setProperty("java.util.logging.manager", Manager.class.getName());
      if (LogManager.getLogManager() instanceof Manager) {
        OnePower.main(args);
      }
    }
  }

  /** Public, for the JDK to construct. */
  public static final class Manager extends LogManager {}

  /** Attaches the agent to its own JVM, while another thread computes powers. */
  static final class AttachesWhileBusy {
    public static void main(String[] args) throws Exception {
      AtomicBoolean attached = new AtomicBoolean();
      CompletableFuture<Void> busy =
          CompletableFuture.runAsync(
              () -> {
                while (!attached.get()) {
                  BigInteger.TEN.modPow(BigInteger.TEN, prime());
                }
              });
      VirtualMachine self = VirtualMachine.attach(Long.toString(ProcessHandle.current().pid()));
      self.loadAgent(System.getProperty("agent"));
      self.detach();
      attached.set(true);
      busy.join();
      OnePower.main(args);
    }
  }

  static final class SmallOperands {
    public static void main(String[] args) {
      BigInteger x = new BigInteger("123456789");
      BigInteger y = x.multiply(x).pow(1).divide(x).mod(x.shiftLeft(1)).remainder(x.shiftLeft(2));
      BigDecimal price =
          new BigDecimal("19.99")
              .multiply(new BigDecimal("1.075"))
              .setScale(2, RoundingMode.HALF_EVEN);
      System.out.println((y + " " + price).equals("123456789 21.49") ? "right" : "wrong");
    }
  }

  /** Uses the application's own Limber, and then the agent's. */
  static final class WithCore {
    public static void main(String[] args) {
      if (Limber.status().isNative()
          && FastBigInteger.TEN.modPow(prime(), prime()).equals(BigInteger.TEN)) {
        OnePower.main(args);
      }
    }
  }

  /** Makes an instance of the class Usurper, which extends the agent's bridge. */
  static final class SecondBridge {
    public static void main(String[] args) throws ReflectiveOperationException {
      Class.forName("Usurper").getConstructor().newInstance();
      OnePower.main(args);
    }
  }

  /** Loads Limber 52 times, two at a time, as an application server does. */
  static final class Reloads {
    public static void main(String[] args) throws Exception {
      URL[] core = {Path.of(System.getProperty("core")).toUri().toURL()};
      for (int i = 0; i < 26; i++) {
        try (URLClassLoader one = new URLClassLoader(core, null);
            URLClassLoader two = new URLClassLoader(core, null)) {
          if (!power(one).equals(BigInteger.TEN) || !power(two).equals(BigInteger.TEN)) {
            return;
          }
        }
        System.gc();
      }
      OnePower.main(args);
    }

    private static Object power(ClassLoader loader) throws ReflectiveOperationException {
      return loader
          .loadClass("org.limber.Limber")
          .getMethod("modPow", BigInteger.class, BigInteger.class, BigInteger.class)
          .invoke(null, BigInteger.TEN, prime(), prime());
    }
  }

  /**
   * An agent that loads and retransforms the hooked classes, as mocking and monitoring tools do.
   */
  public static final class Retransformer {
    public static void premain(String options, Instrumentation instrumentation)
        throws ClassNotFoundException, UnmodifiableClassException {
      instrumentation.addTransformer(new ClassFileTransformer() {}, true);
      instrumentation.retransformClasses(
          BigInteger.class, Class.forName("java.math.MutableBigInteger"));
    }
  }
}
