package org.limber.examples;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.limber.Engine;
import org.limber.mpj.Cluster;
import org.limber.testing.NeedsMpj;

/** The examples that take an engine pass their own checks on a cluster, unchanged. */
@NeedsMpj
class OnAClusterTest {
  @Test
  void eachExampleSendsItsBatchesToTheWorkers() throws Throwable {
    List<ThrowingConsumer<Engine>> examples =
        List.of(ElectionVerifier::run, ThresholdPaillier::run, WeakKeys::run);
    try (Cluster cluster = Cluster.launch(2, 1)) {
      for (ThrowingConsumer<Engine> example : examples) {
        long before = cluster.statistics().chunks();
        example.accept(cluster);
        assertTrue(cluster.statistics().chunks() > before);
      }
    }
  }
}
