/** Times a row under JMH. */
@NullMarked
package org.limber.benchmarks.timing;

import org.jspecify.annotations.NullMarked;
