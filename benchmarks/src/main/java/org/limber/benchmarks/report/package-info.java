/** Turns saved results into ratios, tables and charts. */
@NullMarked
package org.limber.benchmarks.report;

import org.jspecify.annotations.NullMarked;
