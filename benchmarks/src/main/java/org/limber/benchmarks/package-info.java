/** The command line of the benchmarks. */
@NullMarked
package org.limber.benchmarks;

import org.jspecify.annotations.NullMarked;
