/** What the commands that measure share: operands, a stopwatch and progress. */
@NullMarked
package org.limber.cli.timing;

import org.jspecify.annotations.NullMarked;
