package org.limber.agent.hooks;

import java.util.List;
import org.limber.agent.classfile.Code;

/**
 * A hook in one of the two methods of MutableBigInteger that BigDecimal divides with, {@code
 * remainder = dividend.divide(divisor, quotient)}. The divisor and the remainder are both longs, or
 * both MutableBigIntegers. The function, in {@link DecimalHooks}, gets each of those as its array
 * and its length in words.
 */
final class DecimalHook extends Hook {
  static final String MUTABLE = "java/math/MutableBigInteger";

  private final boolean byLong;

  DecimalHook(String name, boolean byLong) {
    super(
        DecimalHooks.class,
        name,
        byLong ? List.of("[I", "I", "J") : List.of("[I", "I", "[I", "I"),
        NUMBERS);
    this.byLong = byLong;
  }

  @Override
  boolean isOptional() {
    return true;
  }

  @Override
  String method() {
    return "divide";
  }

  @Override
  String descriptor() {
    String mutable = "L" + MUTABLE + ";";
    String divisor = byLong ? "J" : mutable;
    return "(" + divisor + mutable + ")" + divisor;
  }

  @Override
  void pushArguments(Code code) {
    pushWords(code, 0);
    if (byLong) {
      code.load(Code.LLOAD, 1);
    } else {
      pushWords(code, 1);
    }
  }

  @Override
  void returnResult(Code code) {
    // quotient.copyValue(result[0].mag). A long takes two slots.
    code.add(Code.DUP).element(0).load(Code.ALOAD, byLong ? 3 : 2);
    copyValue(code);
    code.element(1);
    if (byLong) {
      code.member(Code.INVOKEVIRTUAL, BIG_INTEGER, "longValue", "()J").add(Code.LRETURN);
    } else {
      copyValue(code.construct(MUTABLE).add(Code.DUP_X1));
      code.add(Code.ARETURN);
    }
  }

  private static void pushWords(Code code, int slot) {
    code.load(Code.ALOAD, slot).member(Code.GETFIELD, MUTABLE, "value", "[I");
    code.load(Code.ALOAD, slot).member(Code.GETFIELD, MUTABLE, "intLen", "I");
  }

  /** Takes a BigInteger and, above it, the MutableBigInteger that gets a copy of its words. */
  private static void copyValue(Code code) {
    code.add(Code.SWAP).member(Code.GETFIELD, BIG_INTEGER, "mag", "[I");
    code.member(Code.INVOKEVIRTUAL, MUTABLE, "copyValue", "([I)V");
  }
}
