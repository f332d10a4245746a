package org.limber.internal.load;

import static java.math.BigInteger.TEN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.limber.FastBigInteger;
import org.limber.Limber;
import org.limber.internal.integer.NativeMath;
import org.limber.internal.jni.MemoryNatives;
import org.limber.internal.tuning.BadSettingException;
import org.limber.testing.Jvm;
import org.limber.testing.Operands;

/** Each program runs under a small budget, and fails if one of its assertions does. */
class MemoryLimitTest {
  private static final String WARNING = "Limber left a call to the JDK's code";
  private static final Random RANDOM = new Operands().random();

  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "5000, 5000",
    "3k, 3072",
    "64M, 67108864",
    "2g, 2147483648",
    "1T, 1099511627776"
  })
  void sizesAreWrittenAsForXmx(String size, long bytes) {
    assertEquals(bytes, MemoryLimit.parse(size));
  }

  @ParameterizedTest
  @ValueSource(strings = {"m", "-1", "1.5g", "1gb", "half", "9999999t", "99999999999999999999"})
  void anythingElseIsRefused(String size) {
    Exception refusal = assertThrows(BadSettingException.class, () -> MemoryLimit.parse(size));
    assertEquals(
        "limber.memory=" + size + " is not a size such as 512m or 4g", refusal.getMessage());
  }

  @Test
  void threadsShareHalfTheHeapAndGiveItBack() throws Exception {
    assertFalse(Jvm.run(Sharing.class, "-Xmx40m", "-XX:+UseSerialGC").contains(WARNING));
  }

  @Test
  void leanerMethodsComeBeforeTheJdk() throws Exception {
    assertFalse(Jvm.run(Lean.class, "-Dlimber.memory=3m").contains(WARNING));
  }

  @Test
  void theJdkAnswersWhatCannotFitWithOneWarning() throws Exception {
    String output = Jvm.run(TooLarge.class, "-Dlimber.memory=0");
    assertEquals(1, output.lines().filter(line -> line.contains(WARNING)).count(), output);
    assertTrue(output.contains("limber.memory"), output);
  }

  private static BigInteger number(int bits) {
    return new BigInteger(bits, RANDOM).setBit(bits - 1);
  }

  /** Checks a product by its remainder, for which the JDK needs only linear time. */
  private static void assertProduct(BigInteger product, BigInteger a, BigInteger b) {
    BigInteger prime = BigInteger.valueOf(Integer.MAX_VALUE);
    assertEquals(a.mod(prime).multiply(b.mod(prime)).mod(prime), product.mod(prime));
  }

  /** Each product asks for 9 MB, so two of the four threads must wait. */
  static final class Sharing {
    public static void main(String[] args) throws Exception {
      assertTrue(Limber.status().isNative());
      BigInteger a = number(4_000_000);
      BigInteger b = number(4_000_000);
      List<FutureTask<Long>> tasks = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        tasks.add(new FutureTask<>(() -> mostHeld(a, b)));
        new Thread(tasks.get(i)).start();
      }
      for (FutureTask<Long> task : tasks) {
        long held = task.get();
        assertTrue(held <= Runtime.getRuntime().maxMemory() / 2, held + " bytes");
      }
      while (MemoryNatives.heldBytes() > 0) {
        Thread.sleep(50);
      }
    }

    private static long mostHeld(BigInteger a, BigInteger b) {
      long most = 0;
      for (int i = 0; i < 10; i++) {
        BigInteger product = Limber.multiply(a, b);
        most = Math.max(most, MemoryNatives.heldBytes());
        assertProduct(product, a, b);
      }
      return most;
    }
  }

  /** The product has 1 MB, and at full speed would take 7 MB. */
  static final class Lean {
    public static void main(String[] args) {
      BigInteger a = number(4_000_000);
      BigInteger b = number(4_000_000);
      assertProduct(Limber.multiply(a, b), a, b);
      BigInteger d = number(2_000_000);
      BigInteger[] parts = Limber.divideAndRemainder(a, d);
      assertProduct(a.subtract(parts[1]), parts[0], d);
      assertTrue(parts[1].signum() >= 0 && parts[1].compareTo(d) < 0);
      assertEquals(a, new FastBigInteger(Limber.toString(a, 10)));
    }
  }

  /** Numbers of 640 KB do not fit a thread's pool. */
  static final class TooLarge {
    public static void main(String[] args) {
      BigInteger a = number(5_120_000);
      BigInteger b = number(2048).setBit(0);
      assertEquals(a.multiply(b), Limber.multiply(a, b));
      assertArrayEquals(a.divideAndRemainder(b), Limber.divideAndRemainder(a, b));
      assertEquals(a.gcd(b), Limber.gcd(a, b));
      assertEquals(
          a.modInverse(TEN.pow(50).nextProbablePrime()),
          Limber.modInverse(a, TEN.pow(50).nextProbablePrime()));
      for (Runnable call :
          List.<Runnable>of(() -> Limber.extendedGcd(a, b), () -> Limber.root(a, 3))) {
        assertTrue(
            assertThrows(OutOfMemoryError.class, call::run).getMessage().contains("limber.memory"));
      }
      // A covered call is exempt, so native code answers it.
      assertEquals(a.mod(b).modPow(b, b), NativeMath.IN_FORCE.modPow(a, b, b));
      assertEquals(0, MemoryNatives.heldBytes());
    }
  }
}
