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

  /** At most 150 ms more. */
  private static final Floor QUICK_START =
      new Floor(1, 150e6, List.of(JDK.name()), (backend, bits) -> true);

  private AgentSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        program("agent-rsa-sign", Program.RSA).at(2048, 3072, 4096).mustReach(THREE_TIMES),
        program("agent-dh", Program.DH).at(2048, 3072).mustReach(THREE_TIMES),
        program("agent-prime", Program.PRIME).at(1024, 2048).mustReach(THREE_TIMES),
        program("agent-small", Program.SMALL).at(15, 30, 64, 128).mustReach(Floor.NEVER_SLOWER),
        Workload.of("agent-start", Draw::bits)
            .rotating(1)
            .sharingState()
            .at(1)
            .by(LIMBER, bits -> WITH.startUp())
            .by(JDK, bits -> WITHOUT.startUp())
            .mustReach(QUICK_START));
  }

  private static Workload<Integer> program(String name, Program program) {
    return Workload.of(name, Draw::bits)
        .rotating(1)
        .sharingState()
        .by(LIMBER, bits -> WITH.warm(program, bits))
        .by(JDK, bits -> WITHOUT.warm(program, bits));
  }
}
