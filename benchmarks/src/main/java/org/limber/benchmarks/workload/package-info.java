/** The words in which a suite declares what to time. */
@NullMarked
package org.limber.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
