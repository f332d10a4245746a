/** The workloads, one file a suite. */
@NullMarked
package org.limber.benchmarks.suites;

import org.jspecify.annotations.NullMarked;
