package org.limber.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.limber.Limber;
import org.limber.Status;

/**
 * In java/core, {@code mvn verify} runs these tests again on each back end that the CPU has, with
 * the smallest thresholds.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Tag("backend")
@ExtendWith(EveryBackend.InForce.class)
public @interface EveryBackend {
  /** Sees that the back end which this JVM was asked for is the one that runs. */
  final class InForce implements BeforeEachCallback {
    @Override
    public void beforeEach(ExtensionContext context) {
      Status status = Limber.status();
      Assertions.assertEquals(
          !"off".equals(System.getProperty("limber.native")), status.isNative(), status::toString);
      if (status.isNative()) {
        Assertions.assertEquals(
            System.getProperty("limber.backend", status.backend()), status.backend());
      }
    }
  }
}
