/** Looks for secrets in the time that Java calls take. */
@NullMarked
package org.limber.benchmarks.leaks;

import org.jspecify.annotations.NullMarked;
