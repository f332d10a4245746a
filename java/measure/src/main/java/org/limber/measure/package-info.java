/**
 * What to time, on which operands, and how to show it. The {@code limber} command times these
 * workloads in a quick loop of its own, and the benchmarks under JMH.
 */
@NullMarked
package org.limber.measure;

import org.jspecify.annotations.NullMarked;
