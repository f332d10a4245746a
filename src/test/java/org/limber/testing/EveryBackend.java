package org.limber.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.limber.Limber;
import org.limber.Status;

/**
 * In java/core, {@code mvn verify} runs these tests again on each back end, with the smallest
 * thresholds. A back end that the CPU lacks is reported as skipped.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Tag("backend")
@ExtendWith(EveryBackend.InForce.class)
public @interface EveryBackend {
  /** Sees that the back end which this JVM was asked for is the one that runs. */
  final class InForce implements ExecutionCondition {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
      Status status;
      try {
        status = Limber.status();
      } catch (IllegalStateException e) {
        // A run on an emulated back end sets this property, since a skip there would hide a fault.
        if ((e.getMessage().contains("this CPU or operating system lacks")
                || e.getMessage().contains("the back ends for this kind of CPU"))
            && !Boolean.getBoolean("backend.required")) {
          return ConditionEvaluationResult.disabled(e.getMessage());
        }
        throw e;
      }
      Assertions.assertEquals(
          !"off".equals(System.getProperty("limber.native")), status.isNative(), status::toString);
      if (status.isNative()) {
        Assertions.assertEquals(
            System.getProperty("limber.backend", status.backend()), status.backend());
      }
      return ConditionEvaluationResult.enabled(status.toString());
    }
  }
}
