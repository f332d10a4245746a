package org.limber;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.FastBigInteger.ONE;
import static org.limber.FastBigInteger.TEN;
import static org.limber.FastBigInteger.TWO;
import static org.limber.FastBigInteger.ZERO;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.limber.testing.Jvm;
import org.limber.testing.Operands;

/** Each program runs under a cap on memory, and fails if one of its assertions does. */
class LimitsTest {
  private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

  @Test
  void oversizedResultsAreRefusedBeforeAnyRoomIsMade() throws Exception {
    Jvm.run(Oversized.class, "-Xmx330m", "-XX:+UseG1GC");
  }

  @Test
  void aLongCallDoesNotStallTheCollector() throws Exception {
    Jvm.run(Collecting.class, "-Xmx16m", "-XX:+UseG1GC", "-Dlimber.memory=64m");
  }

  @Test
  void theLongestShiftsGiveTheJdksAnswers() {
    assertEquals(ZERO, ONE.shiftLeft(MIN_VALUE));
    assertEquals(ONE.negate(), ONE.negate().shiftLeft(MIN_VALUE));
    assertEquals(ZERO, ZERO.shiftLeft(MAX_VALUE));
    assertEquals(ONE.negate(), ONE.negate().pow(MAX_VALUE));
  }

  @Test
  void aShortPowerNeedsNoRoomOfTheModulusLength() throws Exception {
    assertEquals(
        "",
        Jvm.run(ShortPower.class, "-Xmx20m", "-XX:+UseG1GC", "-Dlimber.memory=0", NATIVE_ACCESS));
  }

  @Test
  void aFaultInOverlongTextComesBeforeItsLength() throws Exception {
    Jvm.run(OverlongText.class, "-Xmx1g", "-XX:+UseG1GC");
  }

  @Test
  void aPowerNearTheLimitIsNativeUnlessThisJdkRefusesIt() throws Exception {
    Jvm.run(NearTheLimit.class, "-Xmx100m", "-XX:+UseG1GC");
  }

  static final class ShortPower {
    public static void main(String[] args) {
      BigInteger m = BigInteger.ONE.shiftLeft(100_000_000);
      assertEquals(
          BigInteger.valueOf(243), Limber.modPow(BigInteger.valueOf(3), BigInteger.valueOf(5), m));
    }
  }

  static final class OverlongText {
    public static void main(String[] args) {
      assertLikeTheJdk(NumberFormatException.class, "!".repeat(420_000_000));
      assertLikeTheJdk(ArithmeticException.class, "!".repeat(840_000_000));
    }

    private static void assertLikeTheJdk(Class<? extends Exception> type, String text) {
      assertEquals(
          assertThrows(type, () -> new BigInteger(text, 36)).getMessage(),
          assertThrows(type, () -> new FastBigInteger(text, 36)).getMessage());
    }
  }

  /** The heap is too small for the power, which native code finds out before it starts. */
  static final class NearTheLimit {
    public static void main(String[] args) {
      BigInteger three = BigInteger.valueOf(3);
      int exponent = 1_074_000_000;
      if (Runtime.version().feature() < 25) {
        Oversized.assertRefused(() -> three.pow(exponent));
        Oversized.assertRefused(() -> Limber.pow(three, exponent));
      } else {
        Error error = assertThrows(OutOfMemoryError.class, () -> Limber.pow(three, exponent));
        assertTrue(error.getStackTrace()[0].getClassName().startsWith("org.limber."));
      }
    }
  }

  /** Each refused result would take 256 MiB or more. */
  static final class Oversized {
    public static void main(String[] args) {
      assertRefused(() -> ONE.shiftLeft(MAX_VALUE));
      assertRefused(() -> ONE.negate().shiftLeft(MAX_VALUE));
      assertRefused(() -> ONE.shiftRight(MIN_VALUE));
      assertRefused(() -> ONE.setBit(MAX_VALUE));
      assertRefused(() -> ONE.flipBit(MAX_VALUE));
      assertRefused(() -> ONE.negate().clearBit(MAX_VALUE));
      assertRefused(() -> TWO.pow(MAX_VALUE));
      assertRefused(() -> TEN.pow(646_456_993));
      assertRefused(() -> Limber.pow(BigInteger.valueOf(-3), 1_354_911_329));
      // Its square is one bit too long.
      FastBigInteger half = FastBigInteger.valueOf(3).shiftLeft((1 << 30) - 2);
      assertRefused(() -> half.multiply(half));
      assertRefused(() -> half.multiply(half.negate()));
      assertRefused(() -> half.pow(2));
      // Only its 3,000th bit shows that this square reaches 2^(2^31 - 1).
      FastBigInteger root = ONE.shiftLeft(6001).sqrt().add(ONE).shiftLeft((1 << 30) - 3001);
      assertRefused(() -> root.multiply(root));
      assertRefused(() -> root.pow(2));

      // This one is within the range, but not within the heap.
      assertThrows(OutOfMemoryError.class, () -> TEN.pow(500_000_000).add(half).add(root));
      assertEquals(BigInteger.TEN.pow(9999), TEN.pow(9999));
    }

    static void assertRefused(Executable call) {
      assertEquals(
          "BigInteger would overflow supported range",
          assertThrows(ArithmeticException.class, call).getMessage());
    }
  }

  /** The call would last for hours, and the JVM ends while it runs. */
  static final class Collecting {
    static volatile byte[] garbage;

    public static void main(String[] args) throws InterruptedException {
      assertTrue(Limber.status().isNative());
      BigInteger m = new BigInteger(1 << 21, new Operands().random()).setBit(0);
      Thread caller = new Thread(() -> Limber.modPow(m.shiftRight(1), m, m));
      caller.setDaemon(true);
      caller.start();
      while (caller.isAlive() && !isInNativePower(caller)) {
        Thread.sleep(1);
      }
      for (long before = collections(); collections() < before + 20; ) {
        garbage = new byte[100_000];
      }
      assertTrue(isInNativePower(caller));
    }

    private static boolean isInNativePower(Thread thread) {
      StackTraceElement[] stack = thread.getStackTrace();
      return stack.length > 0
          && stack[0].isNativeMethod()
          && Arrays.stream(stack).anyMatch(frame -> frame.getMethodName().equals("modPow"));
    }

    private static long collections() {
      return ManagementFactory.getGarbageCollectorMXBeans().stream()
          .mapToLong(GarbageCollectorMXBean::getCollectionCount)
          .sum();
    }
  }
}
