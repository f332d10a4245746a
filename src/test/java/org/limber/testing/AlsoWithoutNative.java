package org.limber.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** In java/core, {@code mvn verify} runs these tests again with {@code limber.native=off}. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Tag("fallback")
@ExtendWith(EveryBackend.InForce.class)
public @interface AlsoWithoutNative {}
