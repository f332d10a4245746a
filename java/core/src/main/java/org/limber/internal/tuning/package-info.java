/** The back ends, and the thresholds at which each one changes its algorithm. */
@NullMarked
package org.limber.internal.tuning;

import org.jspecify.annotations.NullMarked;
