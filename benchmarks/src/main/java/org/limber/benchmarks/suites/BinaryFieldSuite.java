package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.Peers.OPENSSL;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECFieldElement;
import org.limber.BinaryField;
import org.limber.benchmarks.peers.OpenSslBinaryField;
import org.limber.measure.Call;
import org.limber.measure.Contender;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Workload;

/**
 * The NIST fields, beside the classes that Bouncy Castle has for each and OpenSSL's general code.
 */
final class BinaryFieldSuite {
  private static final Contender BOUNCY_CASTLE = Contender.named("bouncycastle");
  private static final Floor TWICE = Floor.everywhere(2, BOUNCY_CASTLE).except("portable");
  private static final int WINDOW = 4;

  private static final Map<Integer, BinaryField> FIELDS =
      Map.of(
          163, BinaryField.NIST_163,
          233, BinaryField.NIST_233,
          283, BinaryField.NIST_283,
          409, BinaryField.NIST_409,
          571, BinaryField.NIST_571);

  private record Elements(BinaryField field, BigInteger x, BigInteger y) {
    static Elements of(Draw draw) {
      BinaryField field = FIELDS.get(draw.bits());
      if (field == null) {
        throw new IllegalArgumentException("there is no NIST field of " + draw.bits() + " bits");
      }
      return new Elements(field, draw.number(), draw.number());
    }

    BigInteger polynomial() {
      return field.polynomial();
    }

    /** Like the native peers, Bouncy Castle pays for no conversion. */
    Call inBouncyCastle(BiFunction<ECFieldElement, ECFieldElement, ECFieldElement> operation) {
      ECCurve curve = CustomNamedCurves.getByName("B-" + field.degree()).getCurve();
      ECFieldElement a = curve.fromBigInteger(x);
      ECFieldElement b = curve.fromBigInteger(y);
      return () -> (Call.Unread) operation.apply(a, b)::toBigInteger;
    }
  }

  private BinaryFieldSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        inEachField("gf2-multiply")
            .by(LIMBER, e -> () -> e.field().multiply(e.x(), e.y()))
            .by(BOUNCY_CASTLE, e -> e.inBouncyCastle(ECFieldElement::multiply))
            .by(OPENSSL, e -> OpenSslBinaryField.multiply(e.x(), e.y(), e.polynomial()))
            .mustReach(Floor.everywhere(1, BOUNCY_CASTLE).except("portable")),
        inEachField("gf2-square")
            .by(LIMBER, e -> () -> e.field().square(e.x()))
            .by(BOUNCY_CASTLE, e -> e.inBouncyCastle((a, b) -> a.square()))
            .by(OPENSSL, e -> OpenSslBinaryField.square(e.x(), e.polynomial())),
        inEachField("gf2-inverse")
            .by(LIMBER, e -> () -> e.field().inverse(e.x()))
            .by(BOUNCY_CASTLE, e -> e.inBouncyCastle((a, b) -> a.invert()))
            .by(OPENSSL, e -> OpenSslBinaryField.inverse(e.x(), e.polynomial()))
            .mustReach(TWICE),
        inEachField("gf2-pow")
            .by(LIMBER, e -> () -> e.field().pow(e.x(), e.y()))
            .by(BOUNCY_CASTLE, e -> e.inBouncyCastle((a, b) -> pow(a, e.y())))
            .by(OPENSSL, e -> OpenSslBinaryField.pow(e.x(), e.y(), e.polynomial()))
            .mustReach(TWICE));
  }

  private static Workload<Elements> inEachField(String name) {
    return Workload.of(name, Elements::of)
        .at(FIELDS.keySet().stream().mapToInt(m -> m).sorted().toArray());
  }

  /** Bouncy Castle has no power, so it gets sliding windows over its own products. */
  private static ECFieldElement pow(ECFieldElement x, BigInteger exponent) {
    ECFieldElement[] odd = new ECFieldElement[1 << (WINDOW - 1)];
    ECFieldElement square = x.square();
    odd[0] = x;
    for (int i = 1; i < odd.length; i++) {
      odd[i] = odd[i - 1].multiply(square);
    }
    ECFieldElement power = x;
    int done = exponent.bitLength() - 1;
    int window = 0;
    int bottom = done;
    for (int bit = done - 1; bit >= -WINDOW; bit--) {
      if (window != 0 && window << (bottom - bit) >= 1 << WINDOW) {
        power = power.squarePow(done - bottom).multiply(odd[window / 2]);
        done = bottom;
        window = 0;
      }
      if (bit >= 0 && exponent.testBit(bit)) {
        window = (window == 0 ? 0 : window << (bottom - bit)) + 1;
        bottom = bit;
      }
    }
    return power.squarePow(done);
  }
}
