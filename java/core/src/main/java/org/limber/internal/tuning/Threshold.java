package org.limber.internal.tuning;

/**
 * One row of {@link Thresholds}.
 *
 * @param name its key in a {@code limber.thresholds} file
 * @param minimum the least value that gives right answers
 * @param value the length from which its algorithm takes over
 */
public record Threshold(String name, int minimum, int value) {}
