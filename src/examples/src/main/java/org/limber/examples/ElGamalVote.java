package org.limber.examples;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.interfaces.DSAParams;
import java.security.interfaces.DSAPublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.FixedBase;
import org.limber.ModPow;
import org.limber.Modulus;
import org.limber.Residue;

/**
 * A yes-or-no vote under exponential ElGamal, where the product of the ballots encrypts the sum of
 * the votes, so only the tally is ever decrypted. It shows the arithmetic alone: a real election
 * also needs a proof that each ballot holds 0 or 1, and a key that several trustees share.
 */
public final class ElGamalVote {
  private static final int VOTERS = 300;

  /** {@code g^r} and {@code h^r g^vote}, for the public key h and a random r. */
  private record Ballot(BigInteger hint, BigInteger masked) {}

  private final SecureRandom random = new SecureRandom();
  private final Modulus prime;
  private final Modulus order;
  private final Residue generator;
  private final FixedBase generatorPowers;
  private final FixedBase publicKeyPowers;
  private final byte[] privateKey;

  private ElGamalVote(DSAParams group) {
    prime = Modulus.of(group.getP());
    order = Modulus.of(group.getQ());
    generator = prime.residue(group.getG());
    int bits = group.getQ().bitLength();
    generatorPowers = prime.fixedBase(group.getG(), bits);
    privateKey = randomExponent();
    publicKeyPowers = prime.fixedBase(generatorPowers.powResidue(privateKey).toBigInteger(), bits);
  }

  public static void main(String[] args) throws GeneralSecurityException {
    try (Engine engine = Engine.local()) {
      run(engine);
    }
  }

  /** Holds an election, with its batches on this engine. */
  public static void run(Engine engine) throws GeneralSecurityException {
    // The JDK ships a 3,072-bit prime with a subgroup of 256-bit order.
    KeyPairGenerator keys = KeyPairGenerator.getInstance("DSA");
    keys.initialize(3072);
    ElGamalVote election =
        new ElGamalVote(((DSAPublicKey) keys.generateKeyPair().getPublic()).getParams());

    List<Ballot> ballots = new ArrayList<>();
    int yes = 0;
    for (int voter = 0; voter < VOTERS; voter++) {
      int vote = election.random.nextInt(2);
      ballots.add(election.encrypt(vote));
      yes += vote;
    }
    election.checkSubgroup(ballots, engine);
    int tally = election.tally(ballots);
    if (tally != yes) {
      throw new IllegalStateException("The tally is " + tally + ", but " + yes + " voted yes");
    }
    System.out.println(tally + " of " + VOTERS + " voted yes");
  }

  /** The surplus bytes make the bias negligible. */
  private byte[] randomExponent() {
    byte[] bytes = new byte[2 * order.byteLength()];
    random.nextBytes(bytes);
    return order.residue(bytes).toBytes();
  }

  private Ballot encrypt(int vote) {
    byte[] r = randomExponent();
    // As a BigInteger, g^vote would be 1 or a long number, and its length would show the vote.
    Residue choice = generator.pow(new byte[] {(byte) vote});
    return new Ballot(
        generatorPowers.powResidue(r).toBigInteger(),
        publicKeyPowers.powResidue(r).multiply(choice).toBigInteger());
  }

  /** A ballot from outside the subgroup could draw out bits of the private key. */
  private void checkSubgroup(List<Ballot> ballots, Engine engine) {
    List<ModPow> jobs =
        ballots.stream()
            .flatMap(ballot -> Stream.of(ballot.hint(), ballot.masked()))
            .map(part -> new ModPow(part, order.value(), prime.value()))
            .toList();
    if (!engine.modPowAll(jobs).stream().allMatch(BigInteger.ONE::equals)) {
      throw new IllegalArgumentException("A ballot is not in the group");
    }
  }

  private int tally(List<Ballot> ballots) {
    Residue hint = prime.one();
    Residue masked = prime.one();
    for (Ballot ballot : ballots) {
      hint = hint.multiply(prime.residue(ballot.hint()));
      masked = masked.multiply(prime.residue(ballot.masked()));
    }
    // The tally is public, so a search for it gives nothing away.
    Residue guess = hint.pow(privateKey);
    for (int tally = 0; tally <= ballots.size(); tally++) {
      if (guess.equals(masked)) {
        return tally;
      }
      guess = guess.multiply(generator);
    }
    throw new IllegalArgumentException("A ballot holds more than one vote");
  }
}
