package org.limber.internal.modular;

import org.limber.internal.jni.RingNatives;

/** The sizes that the back end's working forms give to a modulus, in the order of the C core. */
enum Measure {
  /** How many exponentiations run best at once. */
  LANES,
  ELEMENT_WORDS,
  RING_LIMBS,
  /** The only one that takes two lengths: those of the factors. */
  FACTORS_LIMBS;

  int of(int bits) {
    return of(bits, 0);
  }

  @SuppressWarnings("EnumOrdinal") // The C core has the same order.
  int of(int bits, int otherBits) {
    return RingNatives.measure(ordinal(), bits, otherBits);
  }
}
