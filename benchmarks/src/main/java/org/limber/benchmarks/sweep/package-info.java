/** Times every workload at sizes that nobody chose. */
@NullMarked
package org.limber.benchmarks.sweep;

import org.jspecify.annotations.NullMarked;
