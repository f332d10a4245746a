package org.limber.cli.timing;

import java.util.function.Function;

/**
 * One way to do an operation.
 *
 * @param name its name in tables and messages
 * @param call does the work, and returns a result that {@code Objects.deepEquals} can compare
 */
public record Contender(String name, Function<Operands, Object> call) {}
