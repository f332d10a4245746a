package org.limber.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;

/** Skips these tests if the build left clusters out, which {@code -Dmpj.required} forbids. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf(
    value = "org.limber.testing.NeedsMpj$Condition#isMet",
    disabledReason = "The cluster module was left out")
public @interface NeedsMpj {
  /** For tests that decide while they run. */
  final class Condition {
    private Condition() {}

    public static boolean isMet() {
      return Boolean.getBoolean("mpj.required")
          || NeedsMpj.class.getResource("/org/limber/mpj/link/mpj.zip") != null;
    }
  }
}
