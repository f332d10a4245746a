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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.limber.testing.Jvm;
import org.limber.testing.Operands;

/** Each program runs under a cap on memory, and fails if one of its assertions does. */
class LimitsTest {
  @Test
  void oversizedResultsAreRefusedBeforeAnyRoomIsMade() throws Exception {
    Jvm.run(Oversized.class, "-Xmx200m", "-XX:+UseG1GC");
  }

  @Test
  void aLongCallDoesNotStallTheCollector() throws Exception {
    Jvm.run(Collecting.class, "-Xmx16m", "-XX:+UseG1GC");
  }

  @Test
  void theLongestShiftsGiveTheJdksAnswers() {
    assertEquals(ZERO, ONE.shiftLeft(MIN_VALUE));
    assertEquals(ONE.negate(), ONE.negate().shiftLeft(MIN_VALUE));
    assertEquals(ZERO, ZERO.shiftLeft(MAX_VALUE));
    assertEquals(ONE.negate(), ONE.negate().pow(MAX_VALUE));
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

      // This one is within the range, but not within the heap.
      assertThrows(OutOfMemoryError.class, () -> TEN.pow(500_000_000).add(half));
      assertEquals(BigInteger.TEN.pow(9999), TEN.pow(9999));
    }

    private static void assertRefused(Executable call) {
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
          && stack[0].getMethodName().equals("modPow");
    }

    private static long collections() {
      return ManagementFactory.getGarbageCollectorMXBeans().stream()
          .mapToLong(GarbageCollectorMXBean::getCollectionCount)
          .sum();
    }
  }
}
