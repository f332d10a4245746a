package org.limber.examples;

import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.interfaces.DSAParams;
import java.security.interfaces.DSAPublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.limber.FixedBase;
import org.limber.Modulus;

/**
 * Makes up ballots for {@link ElectionVerifier}. It branches on each vote, which a real voter's
 * device must not do.
 */
final class SampleElection {
  private final SecureRandom random = new SecureRandom();
  private final List<BigInteger> election;
  private final Modulus q;
  private final FixedBase g;
  private final FixedBase k;

  SampleElection() {
    DSAParams group = group();
    Modulus p = Modulus.of(group.getP());
    q = Modulus.of(group.getQ());
    g = p.fixedBase(group.getG(), group.getQ().bitLength());
    BigInteger key = g.pow(q.random(random));
    k = p.fixedBase(key, group.getQ().bitLength());
    election = List.of(group.getP(), group.getQ(), group.getG(), key);
  }

  /** The ballot with the number {@code forged} holds five votes. */
  void write(Path file, int ballots, int forged) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(line(election));
      for (int number = 1; number <= ballots; number++) {
        out.write(line(ballot(number == forged ? 5 : random.nextInt(2))));
      }
    }
  }

  private List<BigInteger> ballot(int vote) {
    BigInteger r = q.random(random);
    BigInteger alpha = g.pow(r);
    BigInteger beta = k.pow(q.add(r, BigInteger.valueOf(vote)));
    // With v = u - c r, the commitments for j are g^u and k^(u + (vote - j) c). Only those for the
    // true vote do not depend on c, so only that c can be chosen after the hash.
    BigInteger[] u = {q.random(random), q.random(random)};
    BigInteger[] c = {q.random(random), q.random(random)};
    List<BigInteger> commitments = new ArrayList<>();
    for (int j = 0; j < 2; j++) {
      commitments.add(g.pow(u[j]));
      commitments.add(k.pow(q.add(u[j], q.multiply(BigInteger.valueOf(vote - j), c[j]))));
    }
    int claimed = Math.min(vote, 1);
    c[claimed] =
        q.subtract(ElectionVerifier.challenge(election, alpha, beta, commitments), c[1 - claimed]);
    BigInteger v0 = q.subtract(u[0], q.multiply(c[0], r));
    BigInteger v1 = q.subtract(u[1], q.multiply(c[1], r));
    return List.of(alpha, beta, c[0], v0, c[1], v1);
  }

  private static String line(List<BigInteger> numbers) {
    return numbers.stream().map(x -> x.toString(16)).collect(Collectors.joining(" ", "", "\n"));
  }

  /** The JDK ships a 3,072-bit prime with a subgroup of 256-bit order. */
  private static DSAParams group() {
    try {
      KeyPairGenerator keys = KeyPairGenerator.getInstance("DSA");
      keys.initialize(3072);
      return ((DSAPublicKey) keys.generateKeyPair().getPublic()).getParams();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has DSA", e);
    }
  }
}
