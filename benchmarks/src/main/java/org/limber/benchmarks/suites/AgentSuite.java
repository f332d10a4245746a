package org.limber.benchmarks.suites;

import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.util.List;
import org.limber.benchmarks.agent.Program;
import org.limber.benchmarks.agent.ProgramJvm;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Workload;

/** Unchanged programs with the agent, beside the same programs without it. */
final class AgentSuite {
  private static final ProgramJvm WITH = new ProgramJvm(true);
  private static final ProgramJvm WITHOUT = new ProgramJvm(false);
  private static final Floor THREE_TIMES = Floor.onIfma(3, JDK);

  private static final Floor LOSES_NOTHING = Floor.everywhere(0.97, JDK).aimingAt(1.2);

  /** The bits of 200, 2,000 and 20,000 decimal digits. */
  private static final int[] DIGITS = {664, 6644, 66_439};

  /** At most 75 ms more. */
  private static final Floor QUICK_START =
      new Floor(1, 75e6, List.of(JDK.name()), (backend, bits) -> true);

  private AgentSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        program("agent-rsa-sign", Program.RSA).at(2048, 3072, 4096).mustReach(THREE_TIMES),
        program("agent-dh", Program.DH).at(2048, 3072).mustReach(THREE_TIMES),
        program("agent-prime", Program.PRIME).at(1024, 2048).mustReach(THREE_TIMES),
        program("agent-brainpool", Program.CURVE).at(256, 384, 512).mustReach(floor(256, 1.7, 2.5)),
        program("agent-srp", Program.SRP).at(2048).mustReach(THREE_TIMES),
        program("agent-javallier", Program.PAILLIER).at(2048).mustReach(THREE_TIMES),
        program("agent-fraction", Program.FRACTION).at(512, 4096).mustReach(Floor.NEVER_SLOWER),
        program("agent-multiply-mod", Program.MULTIPLY_MOD)
            .at(127, 255, 381)
            .mustReach(floor(127, 1.3, 2), floor(255, 1.8, 3), floor(381, 2.4, 4)),
        program("agent-decimal-divide", Program.DECIMAL_DIVIDE)
            .at(DIGITS)
            .mustReach(floor(DIGITS[1], 5, 10)),
        program("agent-big-math-log", Program.LOGARITHM)
            .at(DIGITS[0], DIGITS[1])
            .mustReach(floor(DIGITS[1], 4, 10)),
        program("agent-money", Program.MONEY).at(20, 64).mustReach(LOSES_NOTHING),
        program("agent-decimal128", Program.DECIMAL128).at(20, 112).mustReach(LOSES_NOTHING),
        program("agent-jackson", Program.JSON).at(20, 112).mustReach(LOSES_NOTHING),
        program("agent-small", Program.SMALL).at(15, 30, 64, 128).mustReach(Floor.NEVER_SLOWER),
        Workload.of("agent-start", Draw::bits)
            .rotating(1)
            .sharingState()
            .at(1)
            .by(LIMBER, bits -> WITH.startUp())
            .by(JDK, bits -> WITHOUT.startUp())
            .mustReach(QUICK_START));
  }

  private static Floor floor(int bits, double ratio, double goal) {
    return Floor.onIfma(ratio, JDK).at(bits).aimingAt(goal);
  }

  private static Workload<Integer> program(String name, Program program) {
    return Workload.of(name, Draw::bits)
        .rotating(1)
        .sharingState()
        .by(LIMBER, bits -> WITH.warm(program, bits))
        .by(JDK, bits -> WITHOUT.warm(program, bits));
  }
}
