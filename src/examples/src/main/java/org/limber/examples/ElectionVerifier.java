package org.limber.examples;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.FixedBase;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.Primes;
import org.limber.Product;

/**
 * Checks that every encrypted ballot in a file holds 0 or 1, without decrypting any. The file may
 * be of any length.
 *
 * <p>A ballot is an ElGamal pair {@code alpha = g^r, beta = k^(r + vote)} under the election's key
 * k, with a disjunctive Chaum-Pedersen proof (Cramer, Damgård and Schoenmakers, 1994). For each
 * possible vote j, the proof has a challenge c and a response v. They give the commitments {@code
 * g^v alpha^c} and {@code k^(v - j c) beta^c}. The two challenges must add up to a hash of all four
 * commitments, and a voter can arrange that only if one of the two votes is true.
 *
 * <p>The file's first line is {@code p q g k}, and each other line {@code alpha beta c0 v0 c1 v1},
 * all in hex.
 */
public final class ElectionVerifier {
  private static final int EQUATIONS = 6;

  private record Ballot(
      BigInteger alpha,
      BigInteger beta,
      BigInteger c0,
      BigInteger v0,
      BigInteger c1,
      BigInteger v1) {}

  private final List<BigInteger> election;
  private final Modulus p;
  private final BigInteger q;
  private final FixedBase g;
  private final FixedBase k;

  private ElectionVerifier(List<BigInteger> election) {
    this.election = election;
    p = Modulus.of(election.get(0));
    q = election.get(1);
    if (!Primes.isProbablePrime(p.value())
        || !Primes.isProbablePrime(q)
        || !election.subList(2, 4).stream()
            .allMatch(x -> !p.reduce(x).equals(ONE) && p.pow(x, q).equals(ONE))) {
      throw new IllegalArgumentException("g and k must have the prime order q modulo the prime p");
    }
    g = p.fixedBase(election.get(2), q.bitLength());
    k = p.fixedBase(election.get(3), q.bitLength());
  }

  /** Checks the file that the argument names, or else a sample. */
  public static void main(String[] args) throws IOException {
    try (Engine engine = Engine.local()) {
      if (args.length == 0) {
        run(engine);
      } else {
        report(Path.of(args[0]), engine);
      }
    }
  }

  /** Makes a sample election with one forged ballot, and finds that with this engine. */
  public static void run(Engine engine) throws IOException {
    Path file = Files.createTempFile("election", ".txt");
    try {
      new SampleElection().write(file, 300, 217);
      if (!report(file, engine).equals(List.of(217L))) {
        throw new IllegalStateException("The verifier is wrong");
      }
    } finally {
      Files.delete(file);
    }
  }

  private static List<Long> report(Path file, Engine engine) throws IOException {
    LongConsumer progress =
        checked -> {
          if (checked % 100 == 0) {
            System.out.println(checked + " ballots checked");
          }
        };
    List<Long> forged = forgedBallots(file, engine, progress);
    System.out.println(forged.isEmpty() ? "Every ballot is valid" : "Forged ballots: " + forged);
    return forged;
  }

  /** Returns the numbers, from 1, of the ballots whose proofs fail. */
  static List<Long> forgedBallots(Path file, Engine engine, LongConsumer progress)
      throws IOException {
    try (BufferedReader in = Files.newBufferedReader(file)) {
      ElectionVerifier verifier = new ElectionVerifier(numbers(String.valueOf(in.readLine()), 4));
      // The engine reads ahead, so each ballot waits here for its values.
      Queue<Ballot> waiting = new ArrayDeque<>();
      Stream<Product> equations =
          in.lines().map(ElectionVerifier::ballot).peek(waiting::add).flatMap(verifier::equations);
      List<Long> forged = new ArrayList<>();
      try (Stream<BigInteger> stream = engine.productEach(equations)) {
        Iterator<BigInteger> values = stream.iterator();
        for (long number = 1; values.hasNext(); number++) {
          List<BigInteger> own = Stream.generate(values::next).limit(EQUATIONS).toList();
          if (!verifier.isValid(waiting.remove(), own)) {
            forged.add(number);
          }
          progress.accept(number);
        }
      }
      return forged;
    }
  }

  /** The engine sees that alpha and beta recur, and shares their squarings. */
  private Stream<Product> equations(Ballot b) {
    Product one = p.publicProduct();
    return Stream.of(
        one.times(b.alpha, q),
        one.times(b.beta, q),
        one.times(g, b.v0.mod(q)).times(b.alpha, b.c0.mod(q)),
        one.times(k, b.v0.mod(q)).times(b.beta, b.c0.mod(q)),
        one.times(g, b.v1.mod(q)).times(b.alpha, b.c1.mod(q)),
        one.times(k, b.v1.subtract(b.c1).mod(q)).times(b.beta, b.c1.mod(q)));
  }

  private boolean isValid(Ballot b, List<BigInteger> values) {
    boolean inGroup = values.get(0).equals(ONE) && values.get(1).equals(ONE);
    BigInteger challenge = challenge(election, b.alpha, b.beta, values.subList(2, EQUATIONS));
    return inGroup && b.c0.add(b.c1).mod(q).equals(challenge);
  }

  /** Hashes all that a proof is about, modulo q. */
  static BigInteger challenge(
      List<BigInteger> election, BigInteger alpha, BigInteger beta, List<BigInteger> commitments) {
    try {
      MessageDigest hash = MessageDigest.getInstance("SHA-256");
      for (List<BigInteger> part : List.of(election, List.of(alpha, beta), commitments)) {
        for (BigInteger x : part) {
          byte[] bytes = x.toByteArray();
          hash.update((bytes.length + ":").getBytes(US_ASCII));
          hash.update(bytes);
        }
      }
      return new BigInteger(1, hash.digest()).mod(election.get(1));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }

  private static Ballot ballot(String line) {
    List<BigInteger> n = numbers(line, 6);
    return new Ballot(n.get(0), n.get(1), n.get(2), n.get(3), n.get(4), n.get(5));
  }

  private static List<BigInteger> numbers(String line, int count) {
    if (!line.matches("\\p{XDigit}+( \\p{XDigit}+){" + (count - 1) + "}")) {
      throw new IllegalArgumentException("This line is not " + count + " numbers in hex: " + line);
    }
    return Stream.of(line.split(" ", count)).map(hex -> Limber.parse(hex, 16)).toList();
  }
}
